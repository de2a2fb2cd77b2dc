import { mkdirSync } from 'node:fs';
import path from 'node:path';
import type { Head } from './generated/sqlite/client';
import { databaseOf } from './insert';
import type { Database, FullReader, Writer } from './types';

export type { Head };

export interface Location {
  /** Holds the secrets, and the database unless `databaseUrl` is set. */
  folder: string;
  databaseUrl?: string;
}

export const sqliteFile = (folder: string) => path.resolve(folder, 'record.db');

/**
 * Long enough for the largest import. After `idle` without a query, PostgreSQL takes the write lock
 * back: a machine that froze or lost power in a commit would otherwise hold up all the others.
 */
export const TRANSACTION = { maxWait: 60_000, timeout: 600_000, idle: 60_000 };

/** For work that grows with the whole log, such as a replay. */
export const WHOLE_LOG = { ...TRANSACTION, timeout: 86_400_000, idle: 86_400_000 };

export class Store {
  private turn: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly location: Location,
    private readonly database: Database,
  ) {
    databaseOf.set(database.reader, database);
  }

  /** Opens the database, creating and migrating it as needed. */
  static async open({ folder, databaseUrl }: Location): Promise<Store> {
    return new Store(
      { folder, databaseUrl },
      databaseUrl
        ? await (await import('./postgresql')).openPostgresql(databaseUrl)
        : await (await import('./sqlite')).openSqlite(sqliteFile(folder)),
    );
  }

  /** For a copy that is written once, then read, then thrown away. It takes far less memory. */
  static async scratch(folder: string): Promise<Store> {
    const { openSqlite } = await import('./sqlite');
    return new Store({ folder }, await openSqlite(sqliteFile(folder), { scratch: true }));
  }

  get reader(): FullReader {
    return this.database.reader;
  }

  head(): Promise<Head> {
    const { watcher = this.reader } = this.database;
    return watcher.head.findUniqueOrThrow({ where: { id: 1 } });
  }

  entryBytes(from: number, to: number): Promise<Uint8Array[]> {
    return this.database.entryBytes(from, to);
  }

  async isEmpty(): Promise<boolean> {
    const [head, entry] = [this.reader.head, this.reader.entry];
    return !(await head.count({ where: { size: { gt: 0 } } })) && !(await entry.findFirst());
  }

  /** Copies the database as it is at one moment into a SQLite file in `folder`. Nobody waits. */
  copyTo(folder: string): Promise<void> {
    mkdirSync(folder, { mode: 0o700 });
    return this.database.copyTo(sqliteFile(folder));
  }

  /** Runs `work` in a durable transaction, after every other writer in any process. */
  write<Result>(
    work: (db: Writer, head: Head) => Promise<Result>,
    { idle, ...limits } = TRANSACTION,
  ): Promise<Result> {
    return this.inTurn(() =>
      this.database.writer.$transaction(async (db) => {
        databaseOf.set(db, this.database);
        await this.database.begin?.(db, idle);
        // Writing first takes the lock before anything is read, on either database.
        const head = await db.head.update({ where: { id: 1 }, data: { size: { increment: 0 } } });
        return work(db, head);
      }, limits),
    );
  }

  /** Clears what the erasures up to `head` left in free pages. Tried again until it succeeds. */
  scrub(head: Head): Promise<void> {
    return this.inTurn(async () => {
      if (!(await this.database.scrub())) return;
      const where = { hidden: head.hidden };
      await this.database.writer.head.updateMany({ where, data: { unscrubbed: false } });
    });
  }

  close(): Promise<unknown> {
    const { watcher, reader, writer } = this.database;
    return this.inTurn(async () => {
      for (const client of [watcher, reader, writer]) await client?.$disconnect();
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }
}
