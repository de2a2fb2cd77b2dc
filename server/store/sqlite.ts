import { closeSync, openSync } from 'node:fs';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Sqlite from 'better-sqlite3';
import { PrismaClient } from './generated/sqlite/client';
import { migrate } from './migrations';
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

export async function openSqlite(file: string): Promise<Database> {
  // SQLite gives its side files the mode of the database.
  closeSync(openSync(file, 'a', 0o600));
  await directly(file, (direct) => {
    direct.pragma('journal_mode = WAL');
    return migrateSqlite(direct);
  });

  // The adapter has one connection, on which a plain query would join any open transaction.
  const connect = (readonly: boolean) =>
    new PrismaClient({
      adapter: new PrismaBetterSqlite3({ url: `file:${file}`, readonly, timeout: BUSY_TIMEOUT_MS }),
    });
  const writer = connect(false);
  await writer.$queryRaw`PRAGMA synchronous = FULL`;
  await writer.$queryRaw`PRAGMA secure_delete = ON`;

  return {
    writer,
    reader: connect(true),
    async scrub() {
      // secure_delete has zeroed the pages; their earlier versions are still in the write-ahead log.
      const [result] = await writer.$queryRaw<{ busy: bigint }[]>`PRAGMA wal_checkpoint(TRUNCATE)`;
      return Number(result?.busy) === 0;
    },
    // Unlike a copy of the file, this takes no free pages along.
    copyTo: (copy) => directly(file, (direct) => void direct.prepare('VACUUM INTO ?').run(copy)),
  };
}
