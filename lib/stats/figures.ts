// Which figures of one period may be published.
import Big from 'big.js';
import type { Outline } from '@/lib/sessions/outline';
import { SETTLED_BY } from '@/lib/sessions/record';

/** No figure, given or worked out from those given, rests on fewer participants. */
export const FLOOR = 5;

/** What is counted. Where two cannot both be published, the earlier one is. */
export const MEASURES = [...SETTLED_BY, 'unanimous', 'departed', 'absorbed'] as const;
export type Measure = (typeof MEASURES)[number];

export const measuresOf = (outline: Outline): Measure[] => [
  outline.by,
  ...(['unanimous', 'departed', 'absorbed'] as const).filter((measure) => outline[measure]),
];

/** Sessions of one participant that count towards the same measures. */
export interface Group {
  owner: string;
  measures: Measure[];
  sessions: number;
}

export interface Figures {
  sessions: number;
  /** A measure that is absent is withheld. Nought is withheld too, or withholding would mean "few". */
  counts: Partial<Record<Measure, number>>;
  absorbed: { currency: string; amount: string }[];
}

/** By Gaussian elimination in whole numbers. */
function rank(rows: bigint[][]): number {
  const [pivot, ...rest] = rows.filter((row) => row.some(Boolean));
  if (!pivot) return 0;
  const column = pivot.findIndex(Boolean);
  const at = (row: bigint[], place: number) => row[place] ?? BigInt(0);
  const reduce = (row: bigint[]) =>
    row.map((value, place) => value * at(pivot, column) - at(pivot, place) * at(row, column));
  return 1 + rank(rest.map(reduce));
}

/**
 * The measures cut the sessions into cells, and whatever can be worked out by adding and
 * subtracting figures is a weighted sum of cells. If the cells that reach the floor have the same
 * rank as all cells together, no such sum leaves out all of them and keeps a small one.
 */
function safeTogether(groups: Group[], measures: Measure[]): boolean {
  const cells = new Map<string, Set<string>>();
  for (const group of groups) {
    // The first digit stands for the total, which every session counts towards.
    const cell = `1${measures.map((measure) => Number(group.measures.includes(measure))).join('')}`;
    cells.set(cell, (cells.get(cell) ?? new Set<string>()).add(group.owner));
  }
  const rankOf = (least: number) =>
    rank([...cells].flatMap(([cell, { size }]) => (size >= least ? [[...cell].map(BigInt)] : [])));
  return rankOf(FLOOR) === rankOf(0);
}

export interface Absorbed {
  owner: string;
  currency: string;
  amount: string;
}

function absorbedTotals(rows: Absorbed[]): Figures['absorbed'] {
  return [...new Set(rows.map(({ currency }) => currency))].sort().flatMap((currency) => {
    const own = rows.filter((row) => row.currency === currency);
    if (new Set(own.map(({ owner }) => owner)).size < FLOOR) return [];
    return { currency, amount: own.reduce((sum, row) => sum.plus(row.amount), Big(0)).toFixed() };
  });
}

/** Null where too few took part. How many did is never given: less the sessions, it could be one. */
export function figuresOf(groups: Group[], absorbed: Absorbed[]): Figures | null {
  if (groups.length === 0 || !safeTogether(groups, [])) return null;
  const sum = (some: Group[]) => some.reduce((total, { sessions }) => total + sessions, 0);
  const counts: Figures['counts'] = {};
  const given: Measure[] = [];
  for (const measure of MEASURES) {
    const count = sum(groups.filter(({ measures }) => measures.includes(measure)));
    if (count === 0 || !safeTogether(groups, [...given, measure])) continue;
    given.push(measure);
    counts[measure] = count;
  }
  return { sessions: sum(groups), counts, absorbed: absorbedTotals(absorbed) };
}
