import type Sqlite from 'better-sqlite3';
import { LRUCache } from 'lru-cache';

/** A statement takes about a hundred times the memory of its text. */
const MOST_SQL = 80_000;

/** Its `bind` gives the part of a bound statement that Prisma's adapter uses. */
function reusable(statement: Sqlite.Statement) {
  const { reader } = statement;
  const columns = reader ? statement.raw().columns() : [];
  const bind = (values: unknown[]) => ({
    reader,
    run: () => statement.run(values),
    columns: () => columns,
    raw: () => ({ all: () => statement.all(values) }),
  });
  const blank = Object.fromEntries(columns.map(({ name }) => [name, null as unknown]));
  /** As Prisma would give them. */
  const rows = (values: unknown[]) =>
    (statement.safeIntegers(false).all(values) as unknown[][]).map((cells) => {
      const row = { ...blank };
      columns.forEach(({ name, type }, at) => {
        const cell = cells[at];
        row[name] = type === 'BOOLEAN' && cell !== null ? cell === 1 : cell;
      });
      return row;
    });
  return { bind, rows, run: (values: unknown[] = []) => statement.run(values) };
}

/**
 * A connection for Prisma's adapter, which prepares every statement anew. That takes longer than
 * running most, and each then holds memory that the garbage collector does not count.
 */
export function reusingStatements(connection: Sqlite.Database) {
  const statements = new LRUCache<string, ReturnType<typeof reusable>>({
    maxSize: MOST_SQL,
    sizeCalculation: (_, sql) => sql.length,
    memoMethod: (sql) => reusable(connection.prepare(sql)),
  });
  return {
    // SQLite carries out a pragma as it prepares it.
    prepare: (sql: string) =>
      sql.startsWith('PRAGMA') ? connection.prepare(sql) : statements.memo(sql),
    statement: (sql: string) => statements.memo(sql),
    exec: (sql: string) => connection.exec(sql),
    close: () => connection.close(),
  };
}
