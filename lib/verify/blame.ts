// A root says only that something changed. These find which entry, and how.
import type { Hash } from '@/lib/log/merkle';

/** Enough of a leaf's hash to point at it. Nothing is ever accepted on the strength of one. */
export const printOf = ([a = 0, b = 0, c = 0, d = 0]: Hash) => (a << 24) | (b << 16) | (c << 8) | d;

export interface Difference {
  index: number;
  /** Goes on from "Entry 12". */
  how: string;
}

/** The first place at which the entries served part from those that should be there. */
export function firstDifference<Print>(
  served: readonly Print[],
  right: readonly Print[],
): Difference | null {
  const index = right.findIndex((print, at) => served[at] !== print);
  if (index < 0) return null;
  const [expected, found] = [right[index] as Print, served[index]];
  const movedTo = served.indexOf(expected, index);
  if (movedTo >= 0 && right.includes(found as Print, index))
    return { index, how: `is out of order: it now stands at ${movedTo}` };
  if (movedTo >= 0) return { index, how: 'has had another entry put before it' };
  if (found === undefined || right.includes(found, index))
    return { index, how: 'has been dropped' };
  return { index, how: 'has been altered' };
}
