// Compares the tables of a site, attached as `live`, with those of a replay, in `main`.
import { columnList, tableShapes, type TableShape } from '../store/shapes';
import type { Direct } from '../store/sqlite';
import { shown, type Findings, type Remedy } from './findings';

type Row = Record<string, unknown>;

/** The log's own tables, which a replay fills too, and the columns that are checked another way. */
const CHECKED_APART: Record<string, string[]> = {
  Head: ['checkpoint', 'unscrubbed'],
  Entry: ['bytes'],
  TileHash: [],
  Body: ['salt', 'bytes'],
};

export const isReplayed = ({ name, projected }: TableShape) => projected || name in CHECKED_APART;

export const comparedColumns = ({ name, columns }: TableShape) =>
  columns.filter((column) => !CHECKED_APART[name]?.includes(column));

const joined = ({ key }: TableShape) => key.map((c) => `l."${c}" IS r."${c}"`).join(' AND ');

const rowName = ({ name, key }: TableShape, row: Row) =>
  `${name} row ${key.map((column) => `${column} ${shown(row[column])}`).join(', ')}`;

/** The rows that both have, where they differ. */
export function* changedRows(both: Direct, table: TableShape) {
  const columns = comparedColumns(table);
  const changed = both.prepare<[], unknown[]>(
    `SELECT ${columnList(columns, 'l.')}, ${columnList(columns, 'r.')}
     FROM live."${table.name}" l JOIN main."${table.name}" r ON ${joined(table)}
     WHERE ${columns.map((c) => `l."${c}" IS NOT r."${c}"`).join(' OR ')}`,
  );
  for (const values of changed.raw().iterate()) {
    const rowAt = (from: number): Row =>
      Object.fromEntries(columns.map((column, at) => [column, values[from + at]]));
    yield { is: rowAt(0), should: rowAt(columns.length) };
  }
}

export function rowsOnlyIn(both: Direct, side: 'live' | 'main', table: TableShape) {
  const other = side === 'live' ? 'main' : 'live';
  return both
    .prepare<[], Row>(
      `SELECT ${columnList(comparedColumns(table))} FROM ${side}."${table.name}" l
       WHERE NOT EXISTS (SELECT 1 FROM ${other}."${table.name}" r WHERE ${joined(table)})`,
    )
    .iterate();
}

const isSame = (a: unknown, b: unknown) =>
  Buffer.isBuffer(a) && Buffer.isBuffer(b) ? a.equals(b) : a === b;

function compare(both: Direct, table: TableShape, findings: Findings): void {
  const { name } = table;
  // The database refuses to change an entry's row, and a rebuild never deletes a body.
  const remedy: Remedy = name === 'Entry' ? 'hand' : 'rebuild';
  for (const { is, should } of changedRows(both, table)) {
    const differences = Object.keys(is)
      .filter((column) => !isSame(is[column], should[column]))
      .map((c) => `${c} is ${shown(is[c])} where the log gives ${shown(should[c])}`);
    const made = typeof should.entry === 'number' ? `, from entry ${should.entry},` : '';
    findings.add(remedy, `${rowName(table, is)}${made} was edited: ${differences.join('; ')}.`);
  }
  for (const row of rowsOnlyIn(both, 'live', table)) {
    const served = name !== 'Body' || row.audience !== 'sealed';
    findings.add(served ? remedy : 'hand', `${rowName(table, row)} is explained by no entry.`);
  }
  // A missing body is reported with the texts.
  if (name === 'Body') return;
  for (const row of rowsOnlyIn(both, 'main', table))
    findings.add(remedy, `${rowName(table, row)} is missing, though the log gives it.`);
}

/** Credentials and the like are outside the log, but the accounts that they open are in it. */
function checkAccounts(both: Direct, { name }: TableShape, findings: Findings): void {
  const unknown = both.prepare(
    `SELECT DISTINCT "account" FROM live."${name}" WHERE "account" NOT IN (SELECT "id" FROM main."Account")`,
  );
  for (const account of unknown.pluck().iterate())
    findings.add(
      'hand',
      `${name} has a row for the account ${shown(account)}, which no entry made.`,
    );
}

/** Returns the tables that differ. */
export async function checkRows(both: Direct, findings: Findings): Promise<TableShape[]> {
  // These are filled when the site is next opened.
  const unfilled = both.prepare('SELECT "table" FROM live."Unfilled"').pluck().all();
  return (await tableShapes()).filter((table) => {
    if (table.projected && unfilled.includes(table.name)) return false;
    const before = findings.total;
    if (isReplayed(table)) compare(both, table, findings);
    else if (table.columns.includes('account')) checkAccounts(both, table, findings);
    return isReplayed(table) && findings.total > before;
  });
}
