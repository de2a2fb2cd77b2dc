import Big from 'big.js';
import { refuse } from '@/lib/refusal';

export const PARTS = ['T', 'V', 'P', 'S'] as const;
export type Part = (typeof PARTS)[number];

/** One decimal string for each part: its weight, or a member's score. */
export type ByPart = Record<Part, string>;

export const PART_NAMES: Record<Part, string> = {
  T: 'Treatment',
  V: 'Voice',
  P: 'Process integrity',
  S: 'Self-report',
};

export const PART_QUESTIONS: Record<Part, string> = {
  T: 'How well were your refusals honoured, and were you treated as one of the team?',
  V: 'What share of your objections and amendments was recorded and answered?',
  P: 'How far were votes recorded as cast, and open to checking?',
  S: 'By your own account, how well are you able to take part?',
};

export const DEFAULT_WEIGHTS: ByPart = { T: '0.25', V: '0.25', P: '0.2', S: '0.3' };

/** Weights that add up to anything else would let H leave the scale of its parts. */
export function checkWeights(weights: ByPart): void {
  const sum = PARTS.reduce((total, part) => total.plus(weights[part]), new Big(0));
  if (sum.eq(1)) return;
  const message = `The weights add up to ${sum.toFixed()}, not 1.`;
  throw refuse('health.weights', message, 'Change them so that they add up to exactly 1.', {
    status: 422,
    fields: [{ path: `weights.${PARTS[0]}`, message }],
  });
}

export const formulaOf = (weights: ByPart) =>
  `H = ${PARTS.map((part) => `${weights[part]} ${part}`).join(' + ')}`;
