// CSV and TSV, as spreadsheets save them.
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { groupsBy } from '@/lib/grouped';
import { normalise } from '@/lib/document/source';
import type { Asking } from './asking';
import { readCell } from './cell-words';
import { onlyDate } from './dates';
import { oneLine, quoted } from './fold';
import { readHeading } from './headings';
import type { ImportedMotion } from './preview';
import { motionsOf, readTable } from './read-table';
import { unreadable, type Row } from './table';

const DELIMITERS = [',', ';', '\t', '|'];

/** The delimiter and the header are found in this many rows. */
const OPENING_ROWS = 40;
const OPENING_CHARACTERS = 100_000;

const LONGEST_ROW = 200_000;

function rowsOf(text: string, delimiter: string, range: Options): Row[] {
  const rows: Row[] = [];
  parse(text, {
    ...{ ...range, delimiter, ltrim: delimiter !== '\t', skip_empty_lines: true },
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: LONGEST_ROW,
    on_record(record: string[], { lines }) {
      const cells = record.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}

/** The one that parts the opening rows into the most votes and headings, or else the most cells. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = rowsOf(text.slice(0, OPENING_CHARACTERS), delimiter, {
      to: OPENING_ROWS,
      skip_records_with_error: true,
    }).filter(({ cells }) => cells.length > 1);
    const cells = rows.flatMap((row) => row.cells.slice(0, 50));
    const known = cells.filter(
      (cell) => cell.length < 40 && (readCell(cell)?.certain ?? readHeading(cell)),
    );
    return known.length * 100 + rows.length;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

const widthOf = ({ cells }: Row) => cells.findLastIndex(Boolean) + 1;

const headingsIn = ({ cells }: Row) =>
  cells.filter((cell) => ![null, 'aside'].includes(readHeading(cell))).length;

/** Headings may be motions' numbers, but then they go on past 1. */
function isBallots(row: Row): boolean {
  const [, ...rest] = row.cells.filter(Boolean);
  if (headingsIn(row) > 0 || rest.includes('2')) return false;
  const votes = rest.flatMap((cell) => readCell(cell) ?? []).filter(({ certain }) => certain);
  return votes.some(({ weak }) => !weak) || (votes.length > 0 && votes.length * 2 >= rest.length);
}

/** Of the rows above the first ballots, the one with most known headings among those as wide as the table. */
function headerOf(rows: Row[]): Row | undefined {
  const opening = rows.filter((row) => widthOf(row) > 1);
  const widths = [...groupsBy(opening, widthOf)];
  const [[usual] = [0]] = widths.sort(
    ([a, these], [b, those]) => those.length - these.length || b - a,
  );
  const first = opening.findIndex(isBallots);
  if (first === 0) {
    const reason = `Line ${opening[0]?.line} holds votes, and there is no row of headings above it.`;
    throw unreadable(reason, 'Add one that names each column, such as Member and Vote.');
  }
  const above = first > 0 ? opening.slice(0, first) : opening;
  const wide = above.filter((row) => widthOf(row) >= usual);
  const most = Math.max(...wide.map(headingsIn));
  return wide.find((row) => headingsIn(row) === most) ?? above.at(-1);
}

function checkShape(header: Row, rows: Row[], asking: Asking): void {
  // An unquoted delimiter in a name would move every vote after it into the next column.
  const long = rows.find((row) => widthOf(row) > header.cells.length);
  if (long) {
    const reason = `Line ${long.line} has ${widthOf(long)} cells, but the headings on line ${header.line} have ${header.cells.length}.`;
    throw unreadable(
      reason,
      'Put quotes around a cell that holds the delimiter, or add the missing heading.',
    );
  }
  const short = rows.find((row) => widthOf(row) > 1 && row.cells.length < widthOf(header));
  if (short)
    asking.warn(`Line ${short.line} ends early. Cells that a line lacks are read as blank.`);
}

const CAUSES: Partial<Record<CsvError['code'], string>> = {
  CSV_QUOTE_NOT_CLOSED: 'A quote is opened and never closed',
  CSV_MAX_RECORD_SIZE: `A row is past the limit of ${LONGEST_ROW.toLocaleString('en')} bytes, as when a quote is never closed`,
};

function tableOf(text: string): { above: Row[]; header: Row; rows: Row[] } {
  const delimiter = delimiterOf(text);
  try {
    const opening = rowsOf(text, delimiter, { to: OPENING_ROWS });
    const found = headerOf(opening);
    const above = found ? opening.slice(0, opening.indexOf(found)) : [];
    // csv-parse builds an error for each row that is not as wide as the first, so start below the titles.
    const [header, ...rows] = found
      ? rowsOf(text, delimiter, { from_line: (above.at(-1)?.line ?? 0) + 1 })
      : [];
    if (header && rows.length > 0) return { above, header, rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = CAUSES[error.code] ?? 'A quote is out of place';
    throw unreadable(
      `${cause}; reading stopped at line ${String(error.lines)}.`,
      'Mend the quotes, or save the file again from a spreadsheet.',
    );
  }
  throw unreadable(
    'The file holds no table of votes.',
    'Give a row of headings and rows of votes below it, parted by commas, semicolons or tabs.',
  );
}

export function readSpreadsheet(
  text: string,
  fileTitle: string,
  asking: Asking,
  mostBallots: number,
): ImportedMotion[] {
  const { above, header, rows } = tableOf(normalise(text).text);
  checkShape(header, rows, asking);

  const titles = above
    .map(({ cells }) => oneLine(cells.filter(Boolean).join(', ')))
    .filter((title) => !/^sep=.?$/i.test(title));
  const title = asking.told('title') ?? titles.reduce((a, b) => (b.length > a.length ? b : a), '');
  const items = readTable({ header, rows, title, inDocument: false }, asking, mostBallots) ?? [];
  if (!title && items.some(({ motion }) => !motion)) {
    asking.warn(
      `The file does not name its motion, so it is called ${quoted(fileTitle)}. You can give it a title.`,
    );
  }
  return motionsOf(
    items.map((item) => ({
      ...item,
      passage: null,
      untitled: !item.motion && !title,
      motion: item.motion || title || fileTitle,
      date: item.date ?? (item.motion ? null : onlyDate(title)),
    })),
    asking,
  );
}
