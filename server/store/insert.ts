import type { Prisma } from './generated/sqlite/client';
import type { Database, Writer } from './types';

export type Scalars<Table extends Prisma.ModelName> =
  Prisma.TypeMap['model'][Table]['payload']['scalars'];
export type Row<Table extends Prisma.ModelName> = {
  [Column in keyof Scalars<Table>]: Scalars<Table>[Column] | Uint8Array;
};

/** The database of each reader and each open transaction. */
export const databaseOf = new WeakMap<object, Database>();

/**
 * `createMany` for the tables that every command writes. Prisma compiles a plan for each new count
 * of rows, which costs several times what the database spends inserting them.
 */
export async function insert<Table extends Prisma.ModelName>(
  db: Writer,
  table: Table,
  rows: Row<Table>[],
): Promise<void> {
  const database = databaseOf.get(db);
  if (!database) throw new Error('Rows are inserted only within Store.write.');
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]) as (keyof Row<Table> & string)[];
  const into = `"${table}" (${columns.map((column) => `"${column}"`).join()})`;
  await database.insert(
    db,
    into,
    rows.map((row) => columns.map((column) => row[column] ?? null)),
  );
}
