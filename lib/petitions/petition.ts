import type { Text } from '@/lib/bodies/text';
import { DAY } from '@/lib/time';

/** After this long without an answer, or with its words unpublished, every page says so. */
export const WAIT_DAYS = 7;

export const lateAt = (since: number) => since + WAIT_DAYS * DAY;

export const OUTCOMES = ['granted', 'granted-in-part', 'referred', 'declined'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const OUTCOME_WORDS: Record<Outcome, string> = {
  granted: 'Granted',
  'granted-in-part': 'Granted in part',
  referred: 'Referred to a vote',
  declined: 'Declined',
};

export interface Petition {
  id: string;
  number: number;
  time: number;
  by: string;
  title: Text;
  text: Text;
  answer: { time: number; by: string; outcome: Outcome; text: Text } | null;
  /** It has gone without an answer for too long. */
  overdue: boolean;
  /** Since when words of it have waited for a review, and whether that is too long. */
  held: { since: number; overdue: boolean } | null;
}
