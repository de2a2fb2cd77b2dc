import { format } from 'date-fns/format';
import { isValid } from 'date-fns/isValid';
import { parse } from 'date-fns/parse';
import type { Asking } from './asking';
import { oneLine, quoted, remembering } from './fold';

const PLAIN = ['y-M-d', 'y/M/d', 'yyyyMMdd', 'd.M.y', 'MMMM d y', 'd MMMM y', 'd-MMM-y'];
const ORDERS = { 'day-first': 'd/M/y', 'month-first': 'M/d/y' };
type Order = keyof typeof ORDERS;

/** Two-digit years are taken to lie within fifty years of this. */
const CENTURY = new Date(2020, 0);

function dayOf(text: string, patterns: string[]): string | null {
  for (const pattern of patterns) {
    const shortYear = pattern.endsWith('y') && !/\d{4}$/.test(text);
    const date = parse(text, shortYear ? `${pattern}y` : pattern, CENTURY);
    if (isValid(date) && date.getFullYear() >= 1970 && date.getFullYear() <= 9999)
      return format(date, 'yyyy-MM-dd');
  }
  return null;
}

const withoutTime = (cell: string) =>
  oneLine(cell.slice(0, 60).replaceAll(',', ' '))
    .replace(/[T ]\d\d?:\d\d.*/, '')
    .replace(/^(\d\d?)-(\d\d?)-(\d{4})$/, '$1/$2/$3');

/** Reads the cells of one column of dates. 01/02/2024 is settled by its neighbours, or asked. */
export function dateReader(
  cells: Iterable<string>,
  asking: Asking,
): (cell: string) => string | null {
  const slashed = [...new Set(Array.from(new Set(cells), withoutTime))].filter((text) =>
    /^\d\d?\//.test(text),
  );
  const fitting = (Object.keys(ORDERS) as Order[]).filter((order) =>
    slashed.every((text) => dayOf(text, [ORDERS[order]])),
  );
  const doubtful = slashed.find(
    (text) => new Set(Object.values(ORDERS).map((pattern) => dayOf(text, [pattern]))).size > 1,
  );
  const order =
    fitting.length === 1 || doubtful === undefined
      ? (fitting[0] ?? 'day-first')
      : asking.ask<Order>('dates', `In a date such as ${quoted(doubtful)}, which comes first?`, {
          'day-first': 'The day',
          'month-first': 'The month',
        });
  const read = remembering((text) => {
    if (text === '' || (order === null && /^\d\d?\//.test(text))) return null;
    const day = dayOf(text, [...PLAIN, ORDERS[order ?? 'day-first']]);
    if (day === null)
      asking.warn(`${quoted(text)} was not read as a date. Write it as 2026-09-26.`);
    return day;
  });
  return (cell) => read(withoutTime(cell));
}

const IN_PROSE =
  /\b\d{4}-\d\d-\d\d|\b\p{Lu}\p{L}{2,8} \d\d?, \d{4}\b|\b\d\d? \p{Lu}\p{L}{2,8} \d{4}\b/gu;

/** The day that a passage names, if it names only one. */
export function onlyDate(passage: string): string | null {
  const named = new Set(passage.match(IN_PROSE));
  const [day = null, other] = new Set(
    [...named].flatMap((text) => dayOf(withoutTime(text), PLAIN) ?? []),
  );
  return other === undefined ? day : null;
}
