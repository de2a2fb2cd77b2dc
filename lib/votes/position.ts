import { z } from 'zod';

/** Positions on an item that has no named options. */
export const VERDICTS = ['approve', 'revise', 'reject'] as const;

/** A named option, by its id. */
export type OptionPosition = `option:${string}`;

/** A position that is counted for or against something. */
export type Side = (typeof VERDICTS)[number] | OptionPosition;

/** These answer the question, and so count towards the quorum, but take no side. */
export const NEUTRAL = ['abstain', 'no-objection'] as const;

/**
 * These do not answer it. A member recuses themself; an absence is recorded by someone else;
 * `missing` is all that the record says of a member from whom nothing came.
 */
export const SILENT = ['recused', 'absent', 'missing'] as const;

export const PLAIN_POSITIONS = [...VERDICTS, ...NEUTRAL, ...SILENT] as const;
export type PlainPosition = (typeof PLAIN_POSITIONS)[number];
export type Position = PlainPosition | OptionPosition;

/** A position in an input or in facts. */
export const position = z
  .string()
  .regex(
    new RegExp(`^(${PLAIN_POSITIONS.join('|')}|option:[\\w-]{16})$`),
    'Choose among the positions listed.',
  ) as z.ZodType<Position, string>;

export const POSITION_NAMES: Record<PlainPosition, string> = {
  approve: 'approve',
  revise: 'revise',
  reject: 'reject',
  abstain: 'abstain',
  'no-objection': 'no objection',
  recused: 'recused',
  absent: 'absent',
  missing: 'missing',
};

const OPTION = 'option:';

export const optionPosition = (id: string): OptionPosition => `${OPTION}${id}`;
export const optionId = (position: OptionPosition) => position.slice(OPTION.length);
export const isOption = (position: string): position is OptionPosition =>
  position.startsWith(OPTION);

export const isSide = (position: Position): position is Side =>
  isOption(position) || VERDICTS.some((verdict) => verdict === position);

/** How a column holds the positions of one choice. */
export const joinPositions = (positions: Position[]) => positions.join(' ');
export const splitPositions = (column: string | null) =>
  column ? (column.split(' ') as Position[]) : [];

const WORDS: Record<Exclude<PlainPosition, 'missing'>, string[]> = {
  approve: ['approve', 'approved', 'approves', 'yes', 'aye', 'yea', 'affirmative'],
  // To approve a text only as revised is to side with revising it.
  revise: ['revise', 'revised', 'amend', 'approve as revised', 'approved as revised'],
  reject: ['reject', 'rejected', 'rejects', 'no', 'nay', 'negative'],
  abstain: ['abstain', 'abstained', 'abstains', 'abstention'],
  'no-objection': ['no objection'],
  recused: ['recuse', 'recused'],
  absent: ['absent'],
};

const BY_WORDS = new Map(
  Object.entries(WORDS).flatMap(([position, all]) =>
    all.map((words) => [words, position as PlainPosition]),
  ),
);

/** The position that these words, and nothing more, name beyond doubt. */
export function readPosition(words: string): PlainPosition | null {
  return (
    BY_WORDS.get(
      words
        .trim()
        .toLowerCase()
        .replace(/[\s_-]+/g, ' '),
    ) ?? null
  );
}
