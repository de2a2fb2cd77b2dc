import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { refuse } from '@/lib/refusal';
import { packagePath } from '../paths';
import type { Migration } from './types';

/** The table as Prisma keeps it, so that its own tools understand the database. */
const CREATE_TABLE = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" VARCHAR(36) PRIMARY KEY NOT NULL,
  "checksum" VARCHAR(64) NOT NULL,
  "finished_at" TIMESTAMPTZ,
  "migration_name" VARCHAR(255) NOT NULL,
  "logs" TEXT,
  "rolled_back_at" TIMESTAMPTZ,
  "started_at" TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,
  "applied_steps_count" INTEGER NOT NULL DEFAULT 0
)`;

function shipped(provider: string): Migration[] {
  const folder = packagePath('prisma/migrations', provider);
  return readdirSync(folder)
    .sort()
    .map((name) => {
      const sql = readFileSync(`${folder}/${name}/migration.sql`, 'utf8');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

interface Connection {
  /** Opens a transaction that no other process can be in. */
  begin: string;
  run(sql: string): unknown;
  rows(sql: string): unknown[] | Promise<unknown[]>;
}

/** Applies what is missing, all or nothing. Prisma's own engine is a download, so it is not used. */
export async function migrate(provider: string, connection: Connection): Promise<void> {
  const migrations = shipped(provider);
  await connection.run(connection.begin);
  await connection.run(CREATE_TABLE);
  const applied = (await connection.rows(
    'SELECT "migration_name" AS "name", "checksum" FROM "_prisma_migrations"',
  )) as Omit<Migration, 'sql'>[];

  const unknown = applied.find((a) => !migrations.some((m) => m.checksum === a.checksum));
  if (unknown) {
    throw refuse(
      'store.upgrade',
      `The database was made by another version of On Record (migration ${unknown.name}).`,
      'Upgrade On Record. Nothing was changed.',
    );
  }
  for (const { name, sql, checksum } of migrations) {
    if (applied.some((done) => done.name === name)) continue;
    await connection.run(sql);
    await connection.run(
      `INSERT INTO "_prisma_migrations" ("id", "checksum", "migration_name", "finished_at", "applied_steps_count")
       VALUES ('${randomUUID()}', '${checksum}', '${name}', CURRENT_TIMESTAMP, 1)`,
    );
  }
  await connection.run('COMMIT');
}
