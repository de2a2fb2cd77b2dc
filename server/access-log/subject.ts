import { z } from 'zod';
import { AUTHORIZED } from '@/lib/access/roles';
import { VIEWED, type Viewed } from '@/lib/bodies/viewed';
import { id, pageOf, paging, revision, time } from '@/lib/schema';
import { accountNames } from '../accounts/actor';
import { bodyKinds } from '../bodies/kinds';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { actRefused } from '../runner/refused';
import type { Subject } from '../runner/subject';
import { countViews, entriesBetween, viewersOf } from './counts';

const filter = z.object({
  ...paging,
  who: id.optional(),
  what: z.enum(VIEWED).optional(),
  target: id.optional(),
  from: time.optional(),
  before: time.optional(),
});

/** Views, newest first. Reading them makes no new one. */
export async function views(context: Context, input: z.output<typeof filter>) {
  const { db, bodies } = context;
  const { who, what, target, from, before, cursor, limit } = input;
  const where = { viewer: who, what, target };
  const { gte, lt } = await entriesBetween(db, from, before);
  const rows = await db.view.findMany({
    where: { ...where, entry: { gte, lt: Math.min(cursor ?? lt, lt) } },
    orderBy: { entry: 'desc' },
    take: limit + 1,
  });
  const { items, next } = pageOf(rows, limit, ({ entry }) => entry);
  const targets = { where: { id: { in: items.map(({ target }) => target) } } };
  const [total, name, purpose, records, impact] = await Promise.all([
    countViews(db, where, gte, lt),
    accountNames(
      context,
      items.map(({ viewer }) => viewer),
    ),
    bodies.accessLog.texts(items.map(({ purposeBody }) => purposeBody)),
    db.restrictedRecord.findMany(targets),
    db.impactEntry.findMany(targets),
  ]);
  return {
    total,
    next,
    items: items.map((view) => ({
      entry: view.entry,
      time: view.time,
      who: { id: view.viewer, name: name(view.viewer) },
      what: view.what as Viewed,
      target: view.target,
      record: records.find(({ id }) => id === view.target)?.number ?? null,
      impact: impact.find(({ id }) => id === view.target)?.number ?? null,
      purpose: purpose(view.purposeBody),
    })),
  };
}

const list = query({
  summary: 'The access log: who opened what, when and why.',
  allow: AUTHORIZED,
  input: filter.extend({ record: revision.optional() }),
  async run(context, { record: number, ...input }) {
    if (number === undefined) return views(context, input);
    const record = await context.db.restrictedRecord.findUnique({ where: { number } });
    return record
      ? views(context, { ...input, target: record.id })
      : { total: 0, next: null, items: [] };
  },
});

const viewers = query({
  summary: 'Everyone who appears in the access log.',
  allow: AUTHORIZED,
  input: z.object({}),
  async run(context) {
    const ids = await viewersOf(context.db);
    const name = await accountNames(context, ids);
    return ids.map((id) => ({ id, name: name(id) }));
  },
});

export const accessLogSubject = {
  kinds: [...bodyKinds, actRefused],
  operations: { 'views.list': list, 'views.viewers': viewers },
} satisfies Subject;
