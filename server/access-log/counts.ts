// Most of a long log is views, so nothing here goes over them all for each request.
import { LRUCache } from 'lru-cache';
import { onceEach } from '@/lib/once-each';
import type { Reader } from '../store/types';

/** The entries within which the views of a span of time lie. Time never runs back in the log. */
export async function entriesBetween(db: Reader, from?: number, before?: number) {
  const { size } = await db.head.findUniqueOrThrow({ where: { id: 1 }, select: { size: true } });
  async function firstFrom(time: number) {
    const first = await db.view.findFirst({
      where: { time: { gte: time } },
      select: { entry: true },
      orderBy: [{ time: 'asc' }, { entry: 'asc' }],
    });
    return Math.min(first?.entry ?? size, size);
  }
  return {
    gte: from === undefined ? 0 : await firstFrom(from),
    lt: before === undefined ? size : await firstFrom(before),
  };
}

/** A count of the views before an entry never changes, so it is kept at every so many entries. */
const STRIDE = 4096;
const kept = onceEach<Reader, LRUCache<string, number[]>>(() => new LRUCache({ max: 200 }));

type Filter = Partial<Record<'viewer' | 'what' | 'target', string>>;

export async function countViews(db: Reader, filter: Filter, gte: number, lt: number) {
  if (lt <= gte) return 0;
  const count = (gte: number, lt: number) =>
    db.view.count({ where: { ...filter, entry: { gte, lt } } });
  const key = JSON.stringify(filter);
  const marks = kept(db).get(key) ?? [0];
  kept(db).set(key, marks);
  async function before(entry: number): Promise<number> {
    const mark = Math.floor(entry / STRIDE);
    const known = marks.findLastIndex((total, at) => at <= mark && total !== undefined);
    const total =
      (marks[known] ?? 0) + (known < mark ? await count(known * STRIDE, mark * STRIDE) : 0);
    marks[mark] = total;
    return total + (await count(mark * STRIDE, entry));
  }
  const earlier = gte > 0 ? await before(gte) : 0;
  return (await before(lt)) - earlier;
}

/** Steps through the index from one viewer to the next. */
export async function viewersOf(db: Reader): Promise<string[]> {
  const viewers: string[] = [];
  for (;;) {
    const next = await db.view.findFirst({
      where: { viewer: { gt: viewers.at(-1) ?? '' } },
      select: { viewer: true },
      orderBy: { viewer: 'asc' },
    });
    if (!next) return viewers;
    viewers.push(next.viewer);
  }
}
