import { z } from 'zod';
import { notFound } from '@/lib/refusal';
import { line, paging } from '@/lib/schema';
import { fullName } from '@/lib/vote-import/preview';
import { query } from '../runner/operation';
import { motionsInProse } from '../vote-import/prose';
import { findMembers } from './members';
import { filters, findMotions, motionNamed } from './motions';

export const list = query({
  summary: 'Lists motions with their ballots and counts, the last entered first.',
  allow: 'anyone',
  input: filters,
  run: findMotions,
});

export const get = query({
  summary: 'Gives one motion as the public may read it.',
  allow: 'anyone',
  input: z.object({ motion: line(100).describe('"28" for Motion 28, "decision-4", or an id.') }),
  async run(context, input) {
    const motion = await motionNamed(context, input.motion);
    if (!motion) throw notFound('motion');
    return motion;
  },
});

export const prose = query({
  summary: 'Lists the motions that the documents tell and that have no voting table yet.',
  allow: 'anyone',
  input: z.object({}),
  run: async (context) =>
    (await motionsInProse(context)).map(({ clause, ...name }) => ({
      ...{ clause: clause.id, href: clause.href, name: fullName(name) },
      ...{ series: name.series, number: name.number },
    })),
});

export const members = query({
  summary: 'Lists everyone who has been on a roster, by name.',
  allow: 'anyone',
  input: z.object({ cursor: paging.cursor, limit: z.int().min(1).max(1000).default(200) }),
  async run(context, { cursor = 0, limit }) {
    const all = await findMembers(context);
    const end = cursor + limit;
    return {
      total: all.length,
      items: all.slice(cursor, end),
      next: end < all.length ? end : null,
    };
  },
});

export const member = query({
  summary: 'Gives one member.',
  allow: 'anyone',
  input: z.object({ member: line(100) }),
  async run(context, input) {
    const [found] = await findMembers(context, input.member);
    if (!found) throw notFound('member');
    return found;
  },
});
