import { dissentMatrix, memberRecords, spread } from '@/lib/vote-reports/dissent';
import { positionsIn } from '@/lib/vote-reports/polls';
import { query } from '../runner/operation';
import { motionsBySerial } from '../votes/load';
import { filters, serialsOf } from './motions';

/** A matrix with more members than this cannot be read. */
const MOST_MEMBERS = 20;
const MOTIONS_A_PAGE = 200;

/** It reads no text but the members' names: a count is made only of a closed round, which is public. */
export const dissent = query({
  summary: 'How often each pair of members took different sides, over a page of the motions.',
  allow: 'anyone',
  input: filters.omit({ limit: true }),
  async run(context, input) {
    const { serials, next } = await serialsOf(context, { ...input, limit: MOTIONS_A_PAGE });
    const motions = await motionsBySerial(context, serials);
    const name = await context.bodies.public.texts(
      motions.flatMap(({ roster }) => roster.map((member) => member.name)),
    );
    const polls = motions.flatMap(({ roster, rounds }) => {
      const motion = { roster: roster.map((member) => ({ ...member, name: name(member.name) })) };
      const counts = rounds.flatMap(({ items }) => items.flatMap(({ count }) => count ?? []));
      return counts
        .map((count) => ({ motion, count, positions: positionsIn(count) }))
        .filter(({ positions }) => positions.size > 0);
    });
    const records = memberRecords(polls);
    const matrix = dissentMatrix(polls, spread(records, MOST_MEMBERS));
    return { items: polls.length, members: records.length, matrix, next };
  },
});
