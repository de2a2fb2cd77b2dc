import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';

/** Names a PostgreSQL server on which the tests may create databases. Unset, they use SQLite. */
const server = process.env.TEST_DATABASE_URL;
export const onPostgresql = Boolean(server);

async function administer(sql) {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** An empty place for a site. */
export async function newLocation() {
  const folder = mkdtempSync(path.join(tmpdir(), 'onrecord-'));
  const name = `onrecord_${randomUUID().replaceAll('-', '')}`;
  if (server) await administer(`CREATE DATABASE ${name}`);
  return {
    folder,
    databaseUrl: server && Object.assign(new URL(server), { pathname: name }).href,
    async remove() {
      rmSync(folder, { recursive: true, force: true });
      if (server) await administer(`DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}
