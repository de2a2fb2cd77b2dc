import type { Text } from '@/lib/bodies/text';
import type { NavLink } from '@/lib/frame';

export const SUSPENSION_DAYS = 7;
export const MOST_EXTENSION_DAYS = 90;

export const FINDINGS = ['missing', 'existed'] as const;
export type Finding = (typeof FINDINGS)[number];

export type ChallengeState = 'awaiting-vote' | 'voting' | 'voted' | Finding;

export type ChallengeStep = 'suspended' | 'extended' | 'resumed' | 'vote-called' | 'settled';

/** Names that differ only in case, spacing or punctuation are of one feature. "C++" is not "C#". */
export const featureKey = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}+#]|\p{Default_Ignorable_Code_Point}/gu, '');

export interface Suspension {
  /** The latest end. Null if the feature was never suspended. */
  until: number | null;
  /** The architect extended it once the vote was over. */
  afterVote: boolean;
  votedAt: number | null;
}

/** When a suspension ends or ended: at the vote, or at its time limit if that comes first. */
export function suspensionEnd({ until, afterVote, votedAt }: Suspension): number | null {
  return until === null || afterVote ? until : Math.min(until, votedAt ?? until);
}

export interface Challenge {
  id: string;
  number: number;
  revision: number;
  time: number;
  account: string;
  by: string;
  feature: Text;
  /** The approval that the member holds to have been missing. */
  approval: Text;
  state: ChallengeState;
  suspended: boolean;
  suspensionEnds: number | null;
}

export interface FullChallenge extends Challenge {
  motionId: string | null;
  motion: NavLink | null;
  steps: {
    entry: number;
    time: number;
    step: ChallengeStep;
    by: string;
    until: number | null;
    reason: Text;
  }[];
}
