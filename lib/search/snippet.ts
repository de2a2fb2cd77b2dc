import { mergeSpans, type Span } from '@/lib/spans';
import { type Token, tokenise } from './tokens';

export interface Snippet {
  text: string;
  /** Where in `text` the matching words are. */
  marks: Span[];
}

const LENGTH = 220;
const LEAD = 50;

/** The first match of the stretch that holds the most different terms. */
function bestStart(matches: Token[]): number {
  let best = { start: 0, terms: 0 };
  for (const [at, { start }] of matches.entries()) {
    const near = matches.slice(at, at + 40).filter(({ end }) => end - start <= LENGTH - LEAD);
    const terms = new Set(near.map(({ term }) => term)).size;
    if (terms > best.terms) best = { start, terms };
  }
  return best.start;
}

/** The part of `text` that best shows `terms`, cut between words. */
export function snippetOf(text: string, terms: ReadonlySet<string>): Snippet {
  const tokens = tokenise(text);
  const matches = tokens.filter(({ term }) => terms.has(term));
  const wanted = Math.min(bestStart(matches) - LEAD, text.length - LENGTH);
  const from = wanted <= 0 ? 0 : (tokens.find(({ start }) => start >= wanted)?.start ?? 0);
  const to =
    from + LENGTH >= text.length
      ? text.length
      : (tokens.findLast(({ start, end }) => start >= from && end <= from + LENGTH)?.end ?? from);

  const opening = from > 0 ? '… ' : '';
  const shift = opening.length - from;
  const shown = matches.filter(({ start, end }) => start >= from && end <= to);
  return {
    text: opening + text.slice(from, to) + (to < text.length ? ' …' : ''),
    marks: mergeSpans(shown.map(({ start, end }) => ({ start: start + shift, end: end + shift }))),
  };
}
