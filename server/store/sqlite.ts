import { closeSync, openSync } from 'node:fs';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Sqlite from 'better-sqlite3';
import { PrismaClient } from './generated/sqlite/client';
import { migrate } from './migrations';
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

/** Reuses its statements, and also inserts on its connection directly. */
class Adapter extends PrismaBetterSqlite3 {
  private open: { direct: Direct; reusing: ReturnType<typeof reusingStatements> } | undefined;

  override async connect() {
    const adapter = await super.connect();
    const direct = (adapter as unknown as { client: Direct }).client;
    this.open = { direct, reusing: reusingStatements(direct) };
    return Object.assign(adapter, { client: this.open.reusing });
  }

  insert(into: string, rows: unknown[][]): void {
    if (!this.open?.direct.inTransaction) throw new Error('The transaction has ended.');
    const sql = `INSERT INTO ${into} VALUES (${rows[0]?.map(() => '?').join()})`;
    const statement = this.open.reusing.prepare(sql);
    for (const row of rows)
      statement.run(row.map((value) => (typeof value === 'boolean' ? Number(value) : value)));
  }
}

export async function openSqlite(file: string): Promise<Database> {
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

  return {
    writer,
    reader: new PrismaClient({ adapter: new Adapter({ ...options, readonly: true }) }),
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
