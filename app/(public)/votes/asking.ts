import { setImmediate } from 'node:timers/promises';
import type { MotionView } from '@/lib/votes/motion-view';
import type { Visit } from '../_kit/visit';

/** The page's query string, and the same without its place in the list. */
export function queriesOf({ url }: Visit) {
  const query = Object.fromEntries(url.searchParams);
  return { query, filters: { ...query, cursor: undefined, rows: undefined } };
}

/**
 * Every motion that the query string's filters leave, oldest first, as the parts of a file. Each
 * page becomes bytes at once: ten thousand motions take many times the memory of their file.
 */
export async function allMotions(
  visit: Visit,
  write: (motion: MotionView) => string,
  between = '',
) {
  const parts: Buffer[] = [];
  let cursor: number | undefined;
  do {
    const { items, next } = await visit.askFromUrl('votes.list', { cursor, limit: 100 });
    const written = items.reverse().map(write).join(between);
    if (written) parts.unshift(Buffer.from(parts.length > 0 ? written + between : written));
    cursor = next ?? undefined;
    // SQLite's driver never yields by itself, which would stop the site meanwhile.
    await setImmediate();
  } while (cursor !== undefined);
  return parts;
}
