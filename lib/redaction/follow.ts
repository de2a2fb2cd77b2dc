import { diffArrays } from 'diff';
import { countWhile, type Span } from '@/lib/spans';
import { findMarks } from './marks';
import { tokenize, type Token } from './tokens';

/** Where a mark of the earlier text is in the later one. */
export interface Followed extends Span {
  /** The later text has words there instead of the mark: most likely the very words it hid. */
  exposed: boolean;
}

/** How many tokens on each side must agree, tried in this order. */
const CONTEXTS = [12, 6, 3];
/** More tokens than this between the two sides is a rewrite, not an original put back. */
const LONGEST_ORIGINAL = 1500;
const EDGE = '\0';

/**
 * Follows each mark of `earlier` (in the order of `findMarks`) into `later`, by the words round it.
 * It needs no originals, so it also covers a mark whose original was erased or never supplied.
 */
export function followMarks(earlier: string, later: string): (Followed | null)[] {
  const marks = findMarks(earlier);
  if (marks.length === 0) return [];
  const [from, to] = [withEdges(earlier), withEdges(later)];
  const places = marks.map((mark) => countWhile(from, (token) => token.end <= mark.start));
  const search = searcher(to);
  const followed: (Followed | null)[] = marks.map(() => null);
  const taken = new Set<number>();

  for (const width of CONTEXTS) {
    for (const group of neighbours(places, width)) {
      if (group.some((mark) => followed[mark])) continue;
      const at = group.map((mark) => places[mark] ?? 0);
      const gaps = locate(from, at, width, search, taken);
      gaps?.forEach((gap, index) => {
        const [first, last] = [to[gap.start], to[gap.end - 1]];
        if (!first || !last) return;
        taken.add(gap.start);
        const span = { start: first.start, end: last.end };
        // A gap that still holds a mark was edited round it, and is settled below.
        const holdsMark = findMarks(later.slice(span.start, span.end)).length > 0;
        if (holdsMark && first !== last) return;
        followed[group[index] ?? 0] = { ...span, exposed: !holdsMark };
      });
    }
  }
  for (const reach of [8, 0]) pairLeftovers(earlier, marks, later, followed, reach);
  return followed;
}

function withEdges(text: string): Token[] {
  const edge = (at: number) => ({ text: EDGE, start: at, end: at });
  return [edge(0), ...tokenize(text), edge(text.length)];
}

/** Marks so close that one lies in another's context are followed together. */
function neighbours(places: number[], width: number): number[][] {
  const groups: number[][] = [];
  places.forEach((place, mark) => {
    if (place - (places[mark - 1] ?? -Infinity) <= width) groups.at(-1)?.push(mark);
    else groups.push([mark]);
  });
  return groups;
}

/** Gives the offsets, from `least` to `most`, at which a run of tokens starts. */
type Search = (run: Token[], least?: number, most?: number) => number[];

function searcher(tokens: Token[]): Search {
  const index = new Map<string, number[]>();
  tokens.forEach(({ text }, at) => index.get(text)?.push(at) ?? index.set(text, [at]));
  return (run, least = 0, most = Infinity) => {
    const lists = run.map(({ text }, offset) => ({ offset, places: index.get(text) ?? [] }));
    const { offset, places } = lists.reduce((a, b) => (b.places.length < a.places.length ? b : a));
    const first = countWhile(places, (at) => at - offset < least);
    return places
      .slice(first, first + LONGEST_ORIGINAL)
      .map((at) => at - offset)
      .filter((at) => at <= most && run.every(({ text }, i) => tokens[at + i]?.text === text));
  };
}

/** The token ranges that stand where the marks at `at` stood: the tightest fit not yet taken. */
function locate(from: Token[], at: number[], width: number, search: Search, taken: Set<number>) {
  const first = at[0] ?? 0;
  const before = from.slice(Math.max(0, first - width), first);
  const afters = at.map((place, i) => from.slice(place + 1, at[i + 1] ?? place + 1 + width));
  const free = search(before).filter((start) => !taken.has(start + before.length));
  // Three tokens say too little to choose between two places.
  if (width === CONTEXTS.at(-1) && free.length > 1) return undefined;

  let best: Span[] | undefined;
  const size = (gaps: Span[]) => gaps.reduce((sum, gap) => sum + gap.end - gap.start, 0);
  for (const found of free.slice(0, 8)) {
    const gaps: Span[] = [];
    let start = found + before.length;
    for (const after of afters) {
      const end = after.length ? search(after, start + 1, start + LONGEST_ORIGINAL)[0] : start + 1;
      if (end === undefined) break;
      gaps.push({ start, end });
      start = end + after.length;
    }
    if (gaps.length === at.length && (!best || size(gaps) < size(best))) best = gaps;
  }
  return best;
}

/**
 * Marks whose surroundings were rewritten are paired in order, where they read the same,
 * together with the `reach` characters before them.
 */
function pairLeftovers(
  earlier: string,
  marks: Span[],
  later: string,
  followed: (Followed | null)[],
  reach: number,
) {
  const claimed = new Set(followed.map((place) => place?.start));
  const lost = marks.flatMap((mark, index) => (followed[index] ? [] : [{ ...mark, index }]));
  const spare = findMarks(later).filter((mark) => !claimed.has(mark.start));
  const read = (text: string) => (mark: Span) =>
    text.slice(Math.max(0, mark.start - reach), mark.end).replace(/[\s\\]/g, '');
  const changes = diffArrays(lost.map(read(earlier)), spare.map(read(later)), {
    maxEditLength: 500,
  });
  let [left, right] = [0, 0];
  for (const { added, removed, count } of changes ?? []) {
    for (let step = 0; step < count; step++) {
      const [mark, place] = [added ? null : lost[left++], removed ? null : spare[right++]];
      if (mark && place) followed[mark.index] = { ...place, exposed: false };
    }
  }
}
