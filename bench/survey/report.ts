import { columns, whole } from '../print';
import { missesOf, type Sort, sortOf, TARGETS } from './targets';
import { p95, type Row, type Sample } from './timing';

const HEADINGS: Record<Sort, string> = {
  lookup: 'Lists and lookups',
  search: 'Searches',
  document: 'Whole documents',
  command: 'Commands',
  whole: 'The whole record, once',
};

const figure = (value = NaN) =>
  Number.isNaN(value) ? '–' : value < 100 ? value.toFixed(1) : whole(value);
const meanBytes = (samples: Sample[]) =>
  samples.reduce((sum, { bytes }) => sum + bytes, 0) / samples.length;

function lineOf({ name, small, large }: Row) {
  const [before, after] = [p95(small), p95(large)];
  const [ms, ratio] = [after?.ms ?? NaN, (after?.ms ?? NaN) / (before?.ms ?? NaN)];
  const misses = missesOf(name, ms, before?.ms ?? NaN);
  const growth = meanBytes(large) / meanBytes(small);
  const note = misses.length > 0 ? `${misses.join(', ')}  ${after?.input.slice(0, 70)}` : '';
  return {
    misses,
    gap: Math.max(ms / TARGETS.ms || 0, sortOf(name) === 'lookup' ? ratio / TARGETS.ratio || 0 : 0),
    cells: [name, ...[before?.ms, ms, ratio, growth].map(figure), note],
  };
}

/** A table for each sort of work, the worst first. */
export function report(rows: Row[]): void {
  for (const [sort, heading] of Object.entries(HEADINGS)) {
    const lines = rows.filter(({ name }) => sortOf(name) === sort).map(lineOf);
    if (lines.length === 0) continue;
    lines.sort((a, b) => b.gap - a.gap);
    const missed = lines.filter(({ misses }) => misses.length > 0).length;
    columns([
      [
        `${heading}: ${lines.length}, ${missed} missed`,
        'p95 small',
        'p95 large',
        'ratio',
        'bytes ratio',
        '',
      ],
      ...lines.map(({ cells }) => cells),
    ]);
  }
}
