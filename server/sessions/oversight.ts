// What an authorized person can do with other people's sessions.
import { z } from 'zod';
import { AUTHORIZED } from '@/lib/access/roles';
import { notFound } from '@/lib/refusal';
import { id, paging, prose } from '@/lib/schema';
import type { Context } from '../runner/context';
import { command, query } from '../runner/operation';
import { bodiesOf, viewOf } from './describe';
import { newestFirst } from './queries';

/** How often each of these sessions has been opened. */
export async function timesOpened({ db }: Context, ids: string[]) {
  const where = { target: { in: ids } };
  const rows = await db.view.groupBy({ by: 'target', where, _count: true });
  return new Map(rows.map(({ target, _count }) => [target, _count]));
}

export const all = query({
  summary:
    'That each session exists, and whether it was stopped: not whose it is, nor what it says.',
  allow: AUTHORIZED,
  http: { path: '/sessions/all' },
  input: z.object({
    ...paging,
    reference: z.string().trim().max(200).optional(),
    only: z.enum(['held']).optional(),
  }),
  async run(context, { reference, only, ...page }) {
    if (reference && !id.safeParse(reference).success) return { items: [], next: null };
    const where = { id: reference || undefined, held: only && true };
    const { items, next } = await newestFirst(context, where, page);
    const ids = items.map(({ id }) => id);
    const opened = await timesOpened(context, ids);
    return {
      next,
      items: items.map(({ id, time, held, erasedAt }) => ({
        ...{ id, receivedAt: time, held, erased: erasedAt !== null },
        opened: opened.get(id) ?? 0,
      })),
    };
  },
});

export const open = command({
  summary: 'Logs a view of somebody’s session, which they will see, and then gives it.',
  does: 'record',
  allow: AUTHORIZED,
  http: { path: '/sessions/:id/views' },
  secrets: 'scrub',
  view: true,
  input: z.object({ id, purpose: prose(1000) }),
  async run(act, { id, purpose }) {
    const session = await act.db.session.findUnique({ where: { id } });
    if (!session) throw notFound('session');
    const text = await act.open(bodiesOf(session), { what: 'session', target: id, purpose });
    await act.settle();
    return viewOf(act, session, text);
  },
});
