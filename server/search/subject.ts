import { z } from 'zod';
import { paging } from '@/lib/schema';
import { MAX_QUERY, SearchIndex } from '@/lib/search/search';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { Subject } from '../runner/subject';
import { everythingPublic } from './sources';

interface Kept {
  index: SearchIndex;
  /** The state of the record that the index holds once `ready` settles. */
  shown: number;
  ready: Promise<void>;
}

const indexes = new WeakMap<object, Kept>();

/** The site's index, brought up to the last public change, so that it never finds withdrawn words. */
async function currentIndex(context: Context): Promise<SearchIndex> {
  const { shown } = await context.db.head.findUniqueOrThrow({ where: { id: 1 } });
  const kept = indexes.get(context.db) ?? {
    index: new SearchIndex(),
    shown: -1,
    ready: Promise.resolve(),
  };
  indexes.set(context.db, kept);
  if (kept.shown < shown) {
    const update = async () =>
      kept.index.hold([
        ...(await everythingPublic(context)),
        ...(await context.hooks.findable(context)),
      ]);
    kept.shown = shown;
    // One at a time, or a slow update could put back what a later one took out.
    kept.ready = kept.ready.then(update, update);
    kept.ready.catch(() => (kept.shown = -1));
  }
  await kept.ready;
  return kept.index;
}

const search = query({
  summary: 'Searches the current documents, the motions, the errata and the other public pages.',
  allow: 'anyone',
  http: { path: '/search' },
  input: z.object({
    q: z.string().max(MAX_QUERY).default(''),
    cursor: paging.cursor,
    limit: paging.limit.unwrap().default(20),
  }),
  async run(context, { q, cursor = 0, limit }) {
    const { hits, ...found } = (await currentIndex(context)).search(q, cursor, limit);
    return { ...found, items: hits, next: cursor + limit < found.total ? cursor + limit : null };
  },
});

export const searchSubject = { operations: { 'search.find': search } } satisfies Subject;
