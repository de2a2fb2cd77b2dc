import type { Text } from '@/lib/bodies/text';
import type { NavLink } from '@/lib/frame';
import { DAY } from '@/lib/time';
import { counted } from '@/lib/words';

/** What a stage states before its trial begins. */
export const TERMS = {
  criteria: 'Entry criteria',
  transferred: 'Authority transferred',
  retained: 'Authority retained',
  reversal: 'How it is reversed',
} as const;
export type Term = keyof typeof TERMS;
export const TERM_NAMES = Object.keys(TERMS) as Term[];

export type StageState = 'drafted' | 'stated' | 'in-trial' | 'tried' | 'permanent' | 'reversed';

export const STAGE_WORDS: Record<StageState, string> = {
  drafted: 'terms not public',
  stated: 'not begun',
  'in-trial': 'in trial',
  tried: 'trial over, awaiting a vote',
  permanent: 'permanent',
  reversed: 'reversed',
};

export const stagePath = (number: number) => `/handover#stage-${number}`;

export const trialWords = ({ ballots, days }: { ballots: number; days: number }) =>
  `${counted(ballots, 'ballot')} or ${counted(days, 'day')}, whichever comes first`;

/** When a trial ends: at its last ballot or its last day, whichever comes first. */
export function trialEnd(
  { beganAt, ballots, days }: { beganAt: number; ballots: number; days: number },
  /** When each ballot since its beginning closed, earliest first. */
  closings: number[],
): number {
  return Math.min(beganAt + days * DAY, closings[ballots - 1] ?? Infinity);
}

export interface StageView extends Record<Term, Text> {
  number: number;
  revision: number;
  state: StageState;
  title: Text;
  ballots: number;
  days: number;
  trial: { began: number; ends: number; ballotsHeld: number } | null;
  settled: { time: number; motion: NavLink | null; reason: Text } | null;
  /** The grants that carry it out, and that a reversal revokes. */
  grants: number[];
}
