import { z } from 'zod';
import { paging } from '@/lib/schema';
import { figuresOf, type Figures, type Measure } from '@/lib/stats/figures';
import { monthOf, publishedAt, SETTLING, startOfMonth } from '@/lib/stats/months';
import { query } from '../runner/operation';
import { listIn } from '../store/lists';
import type { Reader } from '../store/types';

const MONTHS_A_PAGE = 12;

async function count(db: Reader, month: number): Promise<Figures | null> {
  const where = { counted: true, month };
  const groups = await db.session.groupBy({ by: ['owner', 'measures'], where, _count: true });
  const absorbed = await db.session.findMany({
    where: { ...where, absorbed: { not: null } },
    select: { owner: true, absorbed: true, absorbedCurrency: true },
  });
  return figuresOf(
    groups.map(({ owner, measures, _count: sessions }) => ({
      ...{ owner, sessions },
      measures: listIn<Measure>(measures),
    })),
    absorbed.map((row) => ({
      owner: row.owner,
      amount: row.absorbed ?? '0',
      currency: row.absorbedCurrency ?? '',
    })),
  );
}

/** A published month never changes, so each is counted once, however often strangers ask. */
const counted = new WeakMap<Reader, Map<number, Figures | null>>();

export const stats = query({
  summary: 'Aggregate statistics of sessions for each month that has ended, newest first.',
  allow: 'anyone',
  http: { path: '/stats' },
  input: z.object({ cursor: paging.cursor }),
  async run(context, { cursor = Infinity }) {
    const { db, now } = context;
    const open = monthOf(now - SETTLING);
    context.reached(publishedAt(open));
    // Months run from the founding, which is public. From the first session, they would date it.
    const founded = monthOf((await db.entry.findUniqueOrThrow({ where: { index: 0 } })).time);
    const end = Math.min(open, cursor);
    const first = Math.max(founded, end - MONTHS_A_PAGE);

    const known = counted.get(db) ?? new Map<number, Figures | null>();
    counted.set(db, known);
    const items = [];
    for (let month = end - 1; month >= first; month--) {
      if (!known.has(month)) known.set(month, await count(db, month));
      items.push({ month, from: startOfMonth(month), figures: known.get(month) ?? null });
    }
    const nextAt = publishedAt(Math.max(open, founded));
    return { items, next: first > founded ? first : null, nextAt };
  },
});
