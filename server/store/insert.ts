import { join, raw } from '@prisma/client/runtime/client';
import { chunks } from './chunks';
import type { Prisma } from './generated/sqlite/client';
import type { Writer } from './types';

type Row<Table extends Prisma.ModelName> = Prisma.TypeMap['model'][Table]['payload']['scalars'];

/**
 * `createMany` for the tables that every command writes. Prisma compiles a plan for each new count
 * of rows, which costs several times what the database spends inserting them.
 */
export async function insert<Table extends Prisma.ModelName>(
  db: Writer,
  table: Table,
  rows: { [Column in keyof Row<Table>]: Row<Table>[Column] | Uint8Array }[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof Row<Table> & string)[];
  const into = raw(`"${table}" (${columns.map((column) => `"${column}"`).join()})`);
  for (const part of chunks(rows, 256)) {
    const values = part.map((row) =>
      join(
        columns.map((column) => row[column]),
        ',',
        '(',
        ')',
      ),
    );
    await db.$executeRaw`INSERT INTO ${into} VALUES ${join(values)}`;
  }
}
