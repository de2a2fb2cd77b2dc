import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { refuse } from '@/lib/refusal';
import { PrismaClient } from './generated/postgresql/client';
import { migrate } from './migrations';
import type { Database } from './types';

export async function openPostgresql(connectionString: string): Promise<Database> {
  const direct = new pg.Client({ connectionString, connectionTimeoutMillis: 10_000 });
  await direct.connect().catch((error: Error & { code?: string }) => {
    throw refuse(
      'store.connect',
      `PostgreSQL could not be opened: ${error.message || error.code}.`,
      'Check DATABASE_URL, and that the server is running and the database exists.',
      { status: 503 },
    );
  });
  try {
    await migrate('postgresql', {
      begin: `BEGIN; SELECT pg_advisory_xact_lock(hashtext('onrecord migrations'))`,
      run: (sql) => direct.query(sql),
      rows: async (sql) => (await direct.query<object>(sql)).rows,
    });
  } finally {
    await direct.end();
  }

  const connect = (max: number) =>
    new PrismaClient({
      adapter: new PrismaPg({ connectionString, max }),
    }) as unknown as Database['writer'];
  const writer = connect(1);

  return {
    writer,
    reader: connect(8),
    async scrub() {
      // A plain VACUUM marks a row's space as free and leaves its bytes there.
      await writer.$executeRaw`VACUUM FULL "Body", "Rendering"`;
      return true;
    },
  };
}
