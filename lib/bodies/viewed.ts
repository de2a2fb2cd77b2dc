/** The sorts of thing whose opening is logged. */
export const VIEWED = ['record', 'session', 'original', 'withdrawn', 'motion'] as const;
export type Viewed = (typeof VIEWED)[number];

export const VIEWED_WORDS: Record<Viewed, string> = {
  record: 'Restricted record',
  session: 'Session record',
  original: 'Original of a redaction',
  withdrawn: 'Withdrawn text',
  motion: 'Confidential motion',
};
