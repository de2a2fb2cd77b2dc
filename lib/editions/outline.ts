import type { Clause } from '@/lib/document/clause';
import { countWhile, type Span } from '@/lib/spans';
import { childrenOf } from './align';

/** One text of a document, as it is compared with another. */
export interface Outline {
  source: string;
  clauses: Clause[];
}

/**
 * The stretches of source that are each clause's own, less the number of a list item. What lies
 * in no clause, such as front matter, is under null, so that nothing escapes a comparison.
 */
export function ownSpans({ source, clauses }: Outline): Map<number | null, Span[]> {
  const children = childrenOf(clauses);
  const own = new Map<number | null, Span[]>();
  for (const index of [null, ...clauses.keys()]) {
    const clause = index === null ? undefined : clauses[index];
    let start = clause?.start ?? 0;
    start +=
      /^\s*(?:\d+[.)]|[-*+])\s/.exec(clause ? source.slice(start, start + 40) : '')?.[0].length ??
      0;
    const spans: Span[] = [];
    for (const child of (children.get(index) ?? []).flatMap((at) => clauses[at] ?? [])) {
      spans.push({ start, end: child.start });
      start = child.end;
    }
    spans.push({ start, end: clause?.end ?? source.length });
    own.set(index, spans);
  }
  return own;
}

export const sourceOf = (source: string, spans: Span[] = []) =>
  spans
    .map(({ start, end }) => source.slice(start, end).trim())
    .filter(Boolean)
    .join('\n\n')
    .replace(/\r\n?/g, '\n');

/** The clauses of `next` that left their section, or changed places within it. */
export function movedClauses(old: Clause[], next: Clause[], was: (number | null)[]): Set<number> {
  const moved = new Set<number>();
  for (const [parent, children] of childrenOf(next)) {
    const home = parent === null ? null : (was[parent] ?? undefined);
    const known = children.flatMap((to) =>
      typeof was[to] === 'number' ? [{ to, from: was[to] }] : [],
    );
    const stayed = longestRising(known.filter(({ from }) => old[from]?.parent === home));
    for (const step of known) if (!stayed.has(step)) moved.add(step.to);
  }
  return moved;
}

/** The most steps that kept their order; the rest are the ones that moved. */
function longestRising<T extends { from: number }>(steps: T[]): Set<T> {
  const tails: T[] = [];
  const previous = new Map<T, T | undefined>();
  for (const step of steps) {
    const length = countWhile(tails, (tail) => tail.from < step.from);
    previous.set(step, tails[length - 1]);
    tails[length] = step;
  }
  const rising = new Set<T>();
  for (let step = tails.at(-1); step; step = previous.get(step)) rising.add(step);
  return rising;
}
