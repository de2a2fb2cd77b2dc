export const AUDIENCES = ['public', 'participant', 'review', 'restricted', 'sealed'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** Why bodies change audience. */
export const MOVES = [
  /** They are put forward for review. */
  'offer',
  /** A review published them. */
  'publication',
  /** Sealed until an event, which has come. */
  'reveal',
  /** The architect hid them at once; they read "under review" until a review settles it. */
  'withdrawal',
  /** They stay out of sight: a replaced draft, a confidential text, a settled withdrawal. */
  'restriction',
] as const;
export type Move = (typeof MOVES)[number];
