import { setImmediate } from 'node:timers/promises';
import type { MotionView } from '@/lib/votes/motion-view';
import type { Visit } from '../_kit/visit';

/** The page's query string, and the same without its place in the list. */
export function queriesOf({ url }: Visit) {
  const query = Object.fromEntries(url.searchParams);
  return { query, filters: { ...query, cursor: undefined, rows: undefined } };
}

/**
 * Every motion that the query string's filters leave, oldest first. They are written a page at a
 * time, since ten thousand would take many times the memory of the file that they make.
 */
export async function allMotions(visit: Visit, write: (motion: MotionView) => string) {
  const written: string[] = [];
  let cursor: number | undefined;
  do {
    const page = await visit.askFromUrl('votes.list', { cursor, limit: 100 });
    written.push(...page.items.map(write));
    cursor = page.next ?? undefined;
    // SQLite's driver never yields by itself, which would stop the site meanwhile.
    await setImmediate();
  } while (cursor !== undefined);
  return written.reverse();
}
