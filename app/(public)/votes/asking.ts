import type { MotionView } from '@/lib/votes/motion-view';
import type { Visit } from '../_kit/visit';

/** The page's query string, and the same without its place in the list. */
export function queriesOf({ url }: Visit) {
  const query = Object.fromEntries(url.searchParams);
  return { query, filters: { ...query, cursor: undefined, rows: undefined } };
}

/** Every motion that the query string's filters leave, oldest first. */
export async function allMotions(visit: Visit): Promise<MotionView[]> {
  const motions: MotionView[] = [];
  let cursor: number | undefined;
  do {
    const page = await visit.askFromUrl('votes.list', { cursor, limit: 200 });
    motions.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor !== undefined);
  return motions.reverse();
}
