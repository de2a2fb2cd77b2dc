import { closeSync, openSync } from 'node:fs';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Sqlite from 'better-sqlite3';
import { PrismaClient } from './generated/sqlite/client';
import { migrate } from './migrations';
import { type Selection, sqlOf } from './select';
import { reusingStatements } from './statements';
import type { Database } from './types';

const BUSY_TIMEOUT_MS = 15_000;

export type Direct = Sqlite.Database;

/** Runs `work` on a connection without Prisma, for what goes over whole tables. */
export async function directly<Result>(
  file: string,
  work: (direct: Direct) => Result | Promise<Result>,
): Promise<Result> {
  const direct = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  try {
    return await work(direct);
  } finally {
    direct.close();
  }
}

export const migrateSqlite = (direct: Direct) =>
  migrate('sqlite', {
    begin: 'BEGIN IMMEDIATE',
    run: (sql) => direct.exec(sql),
    rows: (sql) => direct.prepare(sql).all(),
  });

/** Reuses its statements, and runs those that go over many rows without Prisma. */
class Adapter extends PrismaBetterSqlite3 {
  private open: { direct: Direct; reusing: ReturnType<typeof reusingStatements> } | undefined;

  override async connect() {
    const adapter = await super.connect();
    const direct = (adapter as unknown as { client: Direct }).client;
    this.open = { direct, reusing: reusingStatements(direct) };
    return Object.assign(adapter, { client: this.open.reusing });
  }

  entryBytes(from: number, to: number): Uint8Array[] {
    if (!this.open) throw new Error('The database is not connected.');
    const sql = 'SELECT "bytes" FROM "Entry" WHERE "index" >= ? AND "index" < ? ORDER BY "index"';
    return this.open.direct.prepare<number[], Buffer>(sql).pluck().all(from, to);
  }

  select(selection: Selection): unknown[] {
    if (!this.open) throw new Error('The database is not connected.');
    const sql = sqlOf(selection, 'IN (SELECT value FROM json_each(?))');
    return this.open.reusing.statement(sql).rows([JSON.stringify(selection.values)]);
  }

  insert(into: string, rows: unknown[][]): void {
    if (!this.open?.direct.inTransaction) throw new Error('The transaction has ended.');
    const sql = `INSERT INTO ${into} VALUES (${rows[0]?.map(() => '?').join()})`;
    const statement = this.open.reusing.statement(sql);
    for (const row of rows)
      statement.run(row.map((value) => (typeof value === 'boolean' ? Number(value) : value)));
  }
}

/** A `scratch` database has one user, who never reads while writing, and is thrown away after. */
export async function openSqlite(file: string, { scratch = false } = {}): Promise<Database> {
  // SQLite gives its side files the mode of the database.
  closeSync(openSync(file, 'a', 0o600));
  await directly(file, (direct) => {
    direct.pragma('journal_mode = WAL');
    return migrateSqlite(direct);
  });

  // The adapter has one connection, on which a plain query would join any open transaction.
  const options = { url: `file:${file}`, timeout: BUSY_TIMEOUT_MS };
  const writing = new Adapter(options);
  const writer = new PrismaClient({ adapter: writing });
  await writer.$queryRaw`PRAGMA synchronous = FULL`;
  await writer.$queryRaw`PRAGMA secure_delete = ON`;
  // Pages that many commits touch are then copied to the database once, not again and again.
  await writer.$queryRaw`PRAGMA wal_autocheckpoint = 8000`;
  if (scratch) await writer.$queryRaw`PRAGMA cache_size = -2000`;
  const reading = scratch ? writing : new Adapter({ ...options, readonly: true });
  const reader = scratch ? writer : new PrismaClient({ adapter: reading });

  // The system's own cache is nearly as quick, and is given back when memory is short.
  if (!scratch) await reader.$queryRaw`PRAGMA cache_size = -4000`;

  return {
    writer,
    reader,
    entryBytes: (from, to) => reader.$connect().then(() => reading.entryBytes(from, to)),
    select: async (db, selection) =>
      (db === reader ? await reader.$connect().then(() => reading) : writing).select(selection),
    insert: (_, into, rows) => writing.insert(into, rows),
    async scrub() {
      // secure_delete has zeroed the pages; their earlier versions are still in the write-ahead log.
      const [result] = await writer.$queryRaw<{ busy: bigint }[]>`PRAGMA wal_checkpoint(TRUNCATE)`;
      return Number(result?.busy) === 0;
    },
    // Unlike a copy of the file, this takes no free pages along.
    copyTo: (copy) => directly(file, (direct) => void direct.prepare('VACUUM INTO ?').run(copy)),
  };
}
