/** What a lockdown stops, because it loosens something or cannot be taken back. */
export const POWERS = [
  /** Changes a document, a rule of procedure, or the record of past decisions. */
  'amend',
  /** Gives anyone a right, a longer term or a way in. */
  'grant',
  /** Lets more people read something. */
  'release',
  'erase',
] as const;
export type Power = (typeof POWERS)[number];

/** What an act does. One that revokes, restricts or withdraws protects; any other only records. */
export type Effect = Power | 'protect' | 'record';

export const isPower = (effect: Effect): effect is Power =>
  (POWERS as readonly Effect[]).includes(effect);
