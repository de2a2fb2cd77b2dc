import { replaceSpans, type Span } from '@/lib/spans';

export const CATEGORIES = ['personal', 'financial', 'security', 'others'] as const;
export type Category = (typeof CATEGORIES)[number];

export const CATEGORY_WORDS: Record<Category, string> = {
  personal: 'personal and family',
  financial: 'financial',
  security: 'security-sensitive',
  others: 'private information about others',
};

/** Only what is about people is ever destroyed. Any other original stays, restricted. */
export const isErasable = (category: string) => category === 'personal' || category === 'others';

export const markFor = (category: Category) => `[redacted: ${CATEGORY_WORDS[category]}]`;

/** Any mark, ours or typed, with the backslash that `applyRedactions` may have put after it. */
export const MARK_PATTERN = String.raw`\[[Rr]edacted:[^\[\]]{1,80}\](?:\\(?=[\(:]))?`;

export function findMarks(text: string): Span[] {
  return Array.from(text.matchAll(new RegExp(MARK_PATTERN, 'g')), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
}

/**
 * Replaces each span (sorted, not overlapping) by its mark. Returns the exact public text, and the
 * same redactions at their places in it, each with the words that it hides.
 */
export function applyRedactions<T extends Span & { category: Category }>(
  source: string,
  spans: readonly T[],
): { text: string; placed: (T & { original: string })[] } {
  const placed: (T & { original: string })[] = [];
  let shift = 0;
  const text = replaceSpans(source, spans, (span) => {
    const mark = markFor(span.category) + (wouldBecomeLink(source, span) ? '\\' : '');
    const start = span.start + shift;
    const original = source.slice(span.start, span.end);
    placed.push({ ...span, start, end: start + mark.length, original });
    shift += mark.length - original.length;
    return mark;
  });
  return { text, placed };
}

/** To Markdown, `[mark](1999)` is a link and a line `[mark]: yes` is an invisible definition. */
function wouldBecomeLink(source: string, { start, end }: Span): boolean {
  if (source[end] !== ':') return source[end] === '(';
  return /(?:^|\n)[\uFEFF\s>]*(?:(?:[-*+]|\d+[.)])[ >]+)*$/.test(
    source.slice(Math.max(0, start - 40), start),
  );
}
