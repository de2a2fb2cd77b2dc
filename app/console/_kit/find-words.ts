import type { Found } from '@/lib/withdrawals/withdrawal';
import { currentCaller, currentSite } from './session';

/** As many as one withdrawal takes. */
const MOST_LISTED = 1000;

/** The texts in which words stand, over as many pages as a form can use. */
export async function findWords({ words }: { words: string }): Promise<Found> {
  const [site, caller] = [await currentSite(), await currentCaller()];
  let found = await site.ask('withdrawals.find', { words }, caller);
  while (found.next && found.items.length < MOST_LISTED) {
    const later = await site.ask('withdrawals.find', { words, cursor: found.next }, caller);
    found = { ...later, items: [...found.items, ...later.items] };
  }
  const items = found.items.slice(0, MOST_LISTED);
  return { ...found, items, more: found.more + found.items.length - items.length };
}
