import { setTimeout as sleep } from 'node:timers/promises';
import { PrismaPg } from '@prisma/adapter-pg';
import { join, raw } from '@prisma/client/runtime/client';
import pg from 'pg';
import { refuse } from '@/lib/refusal';
import { chunks } from './chunks';
import { PrismaClient } from './generated/postgresql/client';
import { migrate } from './migrations';
import { sqlOf } from './select';
import type { Database, Writer } from './types';

/** Without these, a connection to a machine that has gone is waited on for good. */
const WATCHFUL = {
  connectionTimeoutMillis: 30_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
};

async function connected<Result>(
  connectionString: string,
  work: (direct: pg.Client) => Promise<Result>,
) {
  const connect = async () => {
    const client = new pg.Client({ connectionString, connectionTimeoutMillis: 10_000 });
    await client.connect();
    return client;
  };
  const direct = await connect().catch((error: Error & { code?: string }) => {
    throw refuse(
      'store.connect',
      `PostgreSQL could not be opened: ${error.message || error.code}.`,
      'Check DATABASE_URL, and that the server is running and the database exists.',
      { status: 503 },
    );
  });
  // A lost connection also fails the query in flight, which is where it is reported.
  direct.on('error', () => undefined);
  return work(direct).finally(() => direct.end());
}

/** Changes nothing, since the database may be another program's. */
export const holdsLog = (connectionString: string) =>
  connected(connectionString, async (direct) => {
    const table = await direct.query(`SELECT 1 WHERE to_regclass('"TileHash"') IS NOT NULL`);
    return (
      table.rows.length > 0 && (await direct.query('SELECT 1 FROM "Entry" LIMIT 1')).rows.length > 0
    );
  });

async function copyToSqlite(source: pg.Client, file: string): Promise<void> {
  const { directly, migrateSqlite } = await import('./sqlite');
  const { columnList, tableShapes } = await import('./shapes');
  await source.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  await directly(file, async (copy) => {
    await migrateSqlite(copy);
    copy.exec('PRAGMA foreign_keys = OFF; BEGIN; DELETE FROM "Head"');
    for (const { name, columns } of await tableShapes()) {
      const insert = copy.prepare(
        `INSERT INTO "${name}" (${columnList(columns)}) VALUES (${columns.map(() => '?').join()})`,
      );
      await source.query(`DECLARE rows CURSOR FOR SELECT ${columnList(columns)} FROM "${name}"`);
      // One parsed document can take megabytes.
      const text = `FETCH ${name === 'Rendering' ? 4 : 256} FROM rows`;
      for (let more = true; more;) {
        const { rows } = await source.query<unknown[]>({ text, rowMode: 'array' });
        for (const row of rows)
          insert.run(row.map((value) => (typeof value === 'boolean' ? Number(value) : value)));
        more = rows.length > 0;
      }
      await source.query('CLOSE rows');
    }
    copy.exec('COMMIT');
  });
}

/**
 * VACUUM copies along any old row that a transaction from before the erasure might still read, also
 * one in another database of the same server. This waits a second or so for those to end.
 */
async function earlierWorkEnds(db: Database['writer']): Promise<boolean> {
  const [now] = await db.$queryRaw<{ next: string }[]>`
    SELECT pg_snapshot_xmax(pg_current_snapshot())::xid::text AS next`;
  for (let tries = 0; tries < 20; tries++) {
    const earlier = await db.$queryRaw<unknown[]>`
      SELECT pid FROM pg_stat_activity
      WHERE (datname IS NULL OR datname = current_database())
        AND age(backend_xmin) > age(${now?.next}::text::xid)`;
    if (earlier.length === 0) return true;
    await sleep(50);
  }
  return false;
}

export async function openPostgresql(connectionString: string): Promise<Database> {
  await connected(connectionString, (direct) =>
    migrate('postgresql', {
      begin: `BEGIN; SELECT pg_advisory_xact_lock(hashtext('onrecord migrations'))`,
      run: (sql) => direct.query(sql),
      rows: async (sql) => (await direct.query<object>(sql)).rows,
    }),
  );

  const connect = (pool: pg.PoolConfig) =>
    new PrismaClient({
      adapter: new PrismaPg({ connectionString, ...WATCHFUL, ...pool }),
    }) as unknown as Database['writer'];
  const writer = connect({ max: 1 });
  const reader = connect({ max: 8, query_timeout: 120_000 });

  return {
    writer,
    reader,
    watcher: connect({ max: 2, query_timeout: 30_000 }),
    // A server that is tuned not to wait for the disk would lose commits that were acknowledged.
    begin: (db, idleMs) => db.$executeRaw`SELECT
      set_config('idle_in_transaction_session_timeout', ${String(idleMs)}, true),
      CASE current_setting('synchronous_commit')
        WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END`,
    async insert(db, into, rows) {
      for (const part of chunks(rows, 256)) {
        const values = join(part.map((row) => join(row, ',', '(', ')')));
        await db.$executeRaw`INSERT INTO ${raw(into)} VALUES ${values}`;
      }
    },
    select: (db: Writer, selection) =>
      db.$queryRawUnsafe(sqlOf(selection, '= ANY($1)'), selection.values),
    async entryBytes(from, to) {
      const where = { index: { gte: from, lt: to } };
      const rows = await reader.entry.findMany({
        where,
        select: { bytes: true },
        orderBy: { index: 'asc' },
      });
      return rows.map(({ bytes }) => bytes);
    },
    async scrub() {
      if (!(await earlierWorkEnds(writer))) return false;
      // A plain VACUUM marks a row's space as free and leaves its bytes there.
      await writer.$executeRaw`VACUUM FULL "Body", "Rendering"`;
      return true;
    },
    copyTo: (file) => connected(connectionString, (direct) => copyToSqlite(direct, file)),
  };
}
