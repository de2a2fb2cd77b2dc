import type { Count } from '@/lib/votes/count';
import { isOption, PLAIN_POSITIONS, type Position, type Side } from '@/lib/votes/position';

export interface Group {
  position: Position;
  members: string[];
}

/** The whole roster by position: the sides with most ballots first, then those who took none. */
export const groupsOf = (count: Count): Group[] =>
  [
    ...count.tallies,
    { position: 'abstain', members: count.abstained } as const,
    { position: 'no-objection', members: count.noObjection } as const,
    { position: 'recused', members: count.recused } as const,
    { position: 'absent', members: count.absent } as const,
    { position: 'missing', members: count.missing } as const,
  ].filter(({ members }) => members.length > 0);

/** A count for programs: every plain position, zeros too, and each option as `option:NAME`. */
export function figuresOf(
  count: Count,
  nameOf: (position: Side) => string,
): Record<string, number> {
  return Object.fromEntries([
    ...PLAIN_POSITIONS.map((position) => [position, 0] as const),
    ...groupsOf(count).map(
      ({ position, members }) =>
        [isOption(position) ? `option:${nameOf(position)}` : position, members.length] as const,
    ),
  ]);
}
