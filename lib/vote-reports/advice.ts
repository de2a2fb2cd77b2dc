import type { Count } from '@/lib/votes/count';
import type { MotionView } from '@/lib/votes/motion-view';

/** What the members' advice on a motion can be filtered by. */
export const ADVICE_NAMES = {
  approve: 'approve',
  revise: 'revise',
  reject: 'reject',
  tied: 'tied',
  inquorate: 'no quorum',
  dissent: 'with a dissent',
} as const;
export type Advice = keyof typeof ADVICE_NAMES;

function gives(count: Count, advice: Advice): boolean {
  if (advice === 'dissent') return count.minority.length > 0;
  if (advice === 'tied' || advice === 'inquorate') return count.result === advice;
  return count.result === 'stated-only'
    ? count.stated?.position === advice
    : count.advice.includes(advice);
}

export const advises = ({ rounds }: MotionView<unknown>, advice: Advice) =>
  rounds.some(({ items }) => items.some(({ count }) => count && gives(count, advice)));
