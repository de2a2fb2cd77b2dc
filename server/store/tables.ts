import type { Model } from './types';

/** The tables that replaying the log does not fill. Every other one is a projection. */
export const NOT_PROJECTED: Model[] = [
  // The log itself, and what is worked out from its bodies.
  'head',
  'entry',
  'tileHash',
  'rendering',
  'unfilled',
  // A note of the host's own, on how far its last mirror went.
  'mirror',
  // What must never be in a log that is public for ever.
  'credential',
  'pass',
  'signIn',
  'passwordReset',
  'attempts',
  'idempotencyKey',
  'mail',
  'reportedPerson',
  'reportedTask',
  'erratumReport',
];
