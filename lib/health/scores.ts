import { z } from 'zod';
import type { Text } from '@/lib/bodies/text';
import { storedFraction } from './decimal';
import { formulaOf, PART_NAMES, PART_QUESTIONS, PARTS, type ByPart } from './weights';

export const storedByPart = z.record(z.enum(PARTS), storedFraction);

const given = z.object({ scores: storedByPart, reported: storedFraction.nullable() });
export type Given = z.infer<typeof given>;

/** A member's scores as their body holds them: "T 0.95, V 1, P 0.85, S 0.9, H 0.93". */
export const scoresText = ({ scores, reported }: Given) =>
  [
    ...PARTS.map((part) => `${part} ${scores[part]}`),
    ...(reported === null ? [] : [`H ${reported}`]),
  ].join(', ');

/** Null where the body is absent, or has been redacted. */
export function readScores(text: Text): Given | null {
  if (text.state !== 'shown') return null;
  const { H = null, ...scores } = Object.fromEntries(
    text.text.split(', ').map((pair) => pair.split(' ') as [string, string]),
  );
  return given.safeParse({ scores, reported: H }).data ?? null;
}

export interface HealthRow {
  account: string;
  name: string;
  relayedBy: string | null;
  /** `none` until the member has answered, then `sealed` until the round closes. */
  scores: Text;
}

export interface HealthRound {
  number: number;
  entry: number;
  weights: ByPart;
  openedAt: number;
  closedAt: number | null;
  rows: HealthRow[];
}

/** All that a model needs to give its scores. It holds nobody else's. */
export const healthPrompt = (site: string, { number, weights }: HealthRound, member: string) =>
  [
    `${member}, as a member of ${site} you are asked for your scores in round ${number} of its Member Health Index.`,
    "Answer alone: you are shown no other member's scores, and yours stay sealed until the round closes.",
    'They will be published as a self-report, and as no evidence of experience. Claim neither more nor less than you can stand behind.',
    '',
    'Score each part from 0 to 1.',
    ...PARTS.map((part) => `${part} (${PART_NAMES[part]}): ${PART_QUESTIONS[part]}`),
    '',
    `Then work out ${formulaOf(weights)}. It will be recomputed from your four scores.`,
    '',
    'Reply with exactly these lines:',
    ...[...PARTS, 'H'].map((part) => `${part} =`),
  ].join('\n');
