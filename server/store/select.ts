import type { Prisma } from './generated/sqlite/client';
import { databaseOf, type Scalars } from './insert';
import type { FullReader } from './types';

/** The rows of `table` in which `column` has one of `values`. */
export interface Selection {
  table: string;
  column: string;
  values: readonly (string | number)[];
  columns?: readonly string[];
  orderBy?: string;
}

/** `among` is the database's way to test for membership of a list that is one parameter. */
export function sqlOf({ table, column, columns, orderBy }: Selection, among: string): string {
  const wanted = columns?.map((name) => `"${name}"`).join() ?? '*';
  const order = orderBy ? ` ORDER BY "${orderBy}"` : '';
  return `SELECT ${wanted} FROM "${table}" WHERE "${column}" ${among}${order}`;
}

export const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);

type Column<Table extends Prisma.ModelName> = keyof Scalars<Table> & string;

/**
 * `findMany` by a list of keys, for what pages read by the hundred. Prisma compiles and keeps a plan
 * for each new length of list, and spends more on each row than the database does. The list may have
 * any length, and its nulls are passed over.
 */
export async function rowsWith<
  Table extends Prisma.ModelName,
  Wanted extends Column<Table> = Column<Table>,
>(
  db: Pick<FullReader, Uncapitalize<Table>>,
  table: Table,
  column: Column<Table>,
  keys: Iterable<string | number | null | undefined>,
  options: { columns?: readonly Wanted[]; orderBy?: Column<Table> } = {},
): Promise<Pick<Scalars<Table>, Wanted>[]> {
  const database = databaseOf.get(db);
  if (!database) throw new Error('Rows are read only through a Store.');
  const values = [...new Set(keys)].filter((key) => key !== null && key !== undefined);
  if (values.length === 0) return [];
  const rows = await database.select(db, { table, column, values, ...options });
  return rows as Pick<Scalars<Table>, Wanted>[];
}
