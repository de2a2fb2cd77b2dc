import { z } from 'zod';
import { notFound } from '@/lib/refusal';
import { pageOf, paging, revision } from '@/lib/schema';
import type { StatusHistory } from '@/lib/status/entry';
import { handsOf } from '../review/redraft';
import { query } from '../runner/operation';
import { challengesTo } from './challenges';
import { entriesOf, statusBoard } from './read';

export const board = query({
  summary: 'Every status entry in force: the overall one, the clauses and the launch gates.',
  allow: 'anyone',
  http: { path: '/status' },
  input: z.object({}),
  run: statusBoard,
});

export const history = query({
  summary: 'One status entry, with its earlier wordings, newest first, and its challenges.',
  allow: 'anyone',
  input: z.object({ number: revision, ...paging }),
  async run(context, { number, cursor, limit }): Promise<StatusHistory> {
    const { statusVersion } = context.db;
    const inForce = await statusVersion.findMany({ where: { number, current: true } });
    const [current] = await entriesOf(context, context.bodies.public, inForce);
    if (!current) throw notFound('status entry');
    const found = await statusVersion.findMany({
      where: { number, entry: { lt: cursor } },
      orderBy: { entry: 'desc' },
      take: limit + 1,
    });
    const { items: rows, next } = pageOf(found, limit, ({ entry }) => entry);
    const hands = await handsOf(
      context,
      rows.map(({ review }) => review),
    );
    const versions = await entriesOf(context, context.bodies.public, rows);
    return {
      ...current,
      versions: versions.map((version, at) => ({
        ...version,
        current: rows[at]?.current ?? false,
        hands: hands(rows[at]?.review ?? null),
      })),
      next,
      challenges: await challengesTo(context, current.id),
    };
  },
});
