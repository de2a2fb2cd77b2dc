import Big from 'big.js';
import { PARTS, type ByPart, type Part } from './weights';

export interface HealthIndex {
  /** Recomputed from the parts, exactly. */
  H: string;
  /** Every part that shares the lowest score. */
  lowest: Part[];
  lowestScore: string;
  /** The member's own figure for H, where that is not the recomputed one. */
  reportedDiffers: string | null;
}

export function healthIndex(weights: ByPart, scores: ByPart, reported: string | null): HealthIndex {
  const score = (part: Part) => new Big(scores[part]);
  const H = PARTS.reduce((sum, part) => sum.plus(score(part).times(weights[part])), new Big(0));
  const least = PARTS.map(score).reduce((low, next) => (next.lt(low) ? next : low));
  return {
    H: H.toFixed(),
    lowest: PARTS.filter((part) => score(part).eq(least)),
    lowestScore: least.toFixed(),
    reportedDiffers: reported === null || H.eq(reported) ? null : reported,
  };
}
