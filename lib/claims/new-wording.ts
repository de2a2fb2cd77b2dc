import { ownSpans, sourceOf, type Outline } from '@/lib/editions/outline';

const FENCE = /^\s*(?:```|~~~)/;

/**
 * What the linter reads of a draft: the lines that are new, outside ratified text. Lines that are
 * public already are left out, or a long record would raise the same flags with every edition.
 */
export function newWording(draft: Outline, ratified: boolean[], published: string) {
  const known = new Set(published.split(/\r\n?|\n/).map((line) => line.trim()));
  const own = ownSpans(draft);
  return draft.clauses.flatMap(({ label, start }, at) => {
    if (ratified[at]) return [];
    // From the clause's very start, so that a list item's first line is whole.
    const spans = own.get(at)?.map((span, nth) => (nth === 0 ? { ...span, start } : span));
    const lines = sourceOf(draft.source, spans)
      .split('\n')
      .map((line) => (known.has(line.trim()) && !FENCE.test(line) ? '' : line));
    return { label, text: lines.join('\n').trim() };
  });
}
