import { markFor, type Category } from '@/lib/redaction/marks';
import { sameTextFinder } from '@/lib/redaction/same-text';
import { mergeSpans, replaceSpans } from '@/lib/spans';

/**
 * Replaces every occurrence of each passage by its mark. A release in part is made only this way,
 * so it can leave words out but cannot change or add any. `notFound` holds passages' positions.
 */
export function cutRecord(details: string, redactions: { words: string; category: Category }[]) {
  const find = sameTextFinder(details);
  const found = redactions.map(({ words, category }) =>
    find(words.trim()).map((span) => ({ ...span, category })),
  );
  return {
    cut: replaceSpans(details, mergeSpans(found.flat()), ({ category }) => markFor(category)),
    notFound: found.flatMap((spans, at) => (spans.length === 0 ? [at] : [])),
  };
}
