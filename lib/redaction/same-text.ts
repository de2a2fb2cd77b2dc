import { mergeSpans, type Span } from '@/lib/spans';
import { type Folded, lettersIn, readingsOf } from './fold';

/** With fewer letters than this, "$5" would be found in every 5, so its signs must be there too. */
const DISTINCTIVE = 5;

/**
 * Prepares `text` for finding a phrase in it as whole words, however it is written there: in any
 * case, with or without accents, wrapped, emphasised, as entities, as a slug or percent-encoded.
 */
export function sameTextFinder(text: string): (phrase: string) => Span[] {
  const readings = readingsOf(text);
  return (phrase) => {
    const signs = phrase.replace(/[*_`~]/g, '').trim();
    const before = /^[\p{Sc}+(#@]{0,2}/u.exec(signs)?.[0] ?? '';
    const after = /(?: ?[\p{Sc}%])?$/u.exec(signs)?.[0] ?? '';
    const found: Span[] = [];
    for (const letters of lettersIn(phrase)) {
      for (const { start, end } of readings.flatMap((reading) => occurrences(reading, letters))) {
        const [leads, trails] = [text.endsWith(before, start), text.startsWith(after, end)];
        if (letters.length < DISTINCTIVE && !(leads && trails)) continue;
        found.push({
          start: leads ? start - before.length : start,
          end: trails ? end + after.length : end,
        });
      }
    }
    return mergeSpans(found);
  };
}

/** By Knuth, Morris and Pratt, so that a text and a phrase that both repeat themselves stay linear. */
function occurrences({ letters, starts, ends, breaks }: Folded, wanted: Uint16Array): Span[] {
  const borders = new Int32Array(wanted.length + 1);
  function extend(matched: number, letter: number | undefined): number {
    while (matched > 0 && wanted[matched] !== letter) matched = borders[matched] ?? 0;
    return wanted[matched] === letter ? matched + 1 : 0;
  }
  for (let at = 1; at < wanted.length; at++) borders[at + 1] = extend(borders[at] ?? 0, wanted[at]);

  const spans: Span[] = [];
  for (let end = 1, matched = 0; end <= letters.length; end++) {
    matched = extend(matched, letters[end - 1]);
    if (matched < wanted.length) continue;
    const isWhole = breaks[end - matched] === 1 && breaks[end] === 1;
    if (isWhole) spans.push({ start: starts[end - matched] ?? 0, end: ends[end - 1] ?? 0 });
    matched = isWhole ? 0 : (borders[matched] ?? 0);
  }
  return spans;
}
