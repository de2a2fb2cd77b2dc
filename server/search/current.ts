import { onceEach } from '@/lib/once-each';
import { SearchIndex } from '@/lib/search/search';
import type { Context } from '../runner/context';
import type { Reader } from '../store/types';
import { IndexedMotions } from './motions';
import { everythingPublic } from './sources';

interface Kept {
  index: SearchIndex;
  motions: IndexedMotions;
  /** The state of the record that the index holds once `ready` settles. */
  shown: number;
  ready: Promise<void>;
}

const keptFor = onceEach<Reader, Kept>(() => {
  const index = new SearchIndex();
  return { index, motions: new IndexedMotions(index), shown: -1, ready: Promise.resolve() };
});

/** The site's index, brought up to the last public change, so that it never finds withdrawn words. */
export async function currentIndex(context: Context): Promise<SearchIndex> {
  const { shown, size } = await context.db.head.findUniqueOrThrow({ where: { id: 1 } });
  const kept = keptFor(context.db);
  if (kept.shown < shown) {
    const update = async () => {
      kept.index.hold([
        ...(await everythingPublic(context)),
        ...(await context.hooks.findable(context)),
      ]);
      await kept.motions.catchUp(context, size);
    };
    kept.shown = shown;
    // One at a time, or a slow update could put back what a later one took out.
    kept.ready = kept.ready.then(update, update);
    kept.ready.catch(() => (kept.shown = -1));
  }
  await kept.ready;
  return kept.index;
}
