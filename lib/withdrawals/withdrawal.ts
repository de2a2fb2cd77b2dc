import type { Text } from '@/lib/bodies/text';
import type { Category } from '@/lib/redaction/marks';

export const OUTCOMES = ['restored', 'kept'] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type WithdrawalState = 'open' | 'redacted' | Outcome;

export const STATE_WORDS: Record<WithdrawalState, string> = {
  open: 'Under review',
  restored: 'Restored',
  kept: 'Stays withdrawn',
  redacted: 'Redacted',
};

export interface WithdrawalView {
  id: string;
  number: number;
  time: number;
  state: WithdrawalState;
  /** Which texts, each by its place in the record. */
  texts: string[];
  reason: Text;
  category: Category | null;
  note: Text;
  review: number | null;
}

/** The texts in which some words stand. */
export interface Found {
  words: string;
  items: {
    commitment: string;
    label: string;
    isPublic: boolean;
    times: number;
    passages: string[];
  }[];
  /** How many more there may be than are listed. */
  more: number;
  /** The cursor for those. */
  next: string | null;
}
