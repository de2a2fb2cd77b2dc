import { fill } from '../store/fill';
import type { Prisma } from '../store/generated/sqlite/client';
import { tableShapes, type TableShape } from '../store/shapes';
import type { Direct } from '../store/sqlite';
import type { Writer } from '../store/types';
import type { Differences } from './examine';
import { changedRows, rowsOnlyIn } from './rows';

/** Bodies hold the only copy of their bytes, so their rows are corrected and never replaced. */
async function mendBodies(db: Writer, both: Direct, table: TableShape): Promise<void> {
  const set = (commitment: unknown, data: Prisma.BodyUpdateInput) =>
    db.body.update({ where: { commitment: String(commitment) }, data, select: { entry: true } });
  for (const { should } of changedRows(both, table)) await set(should.commitment, should);
  for (const { commitment } of rowsOnlyIn(both, 'live', table))
    await set(commitment, { audience: 'sealed' });

  const unerased = both.prepare(
    `SELECT "commitment" FROM main."Body" r JOIN live."Body" l USING ("commitment")
     WHERE r."bytes" IS NULL AND coalesce(l."bytes", l."salt") IS NOT NULL`,
  );
  for (const commitment of unerased.pluck().all()) {
    await set(commitment, { salt: null, bytes: null });
    await db.rendering.deleteMany({ where: { body: String(commitment) } });
    await db.head.updateMany({ data: { unscrubbed: true } });
  }
}

/**
 * Makes the tables what the replay gave. It copies the replay's rows rather than replaying here,
 * where old entries would act again on what is outside the log, such as the credentials.
 */
export async function mend(db: Writer, { both, tables, renderings }: Differences): Promise<void> {
  const replaced: TableShape[] = [];
  for (const table of await tableShapes()) {
    if (table.name === 'Body') await mendBodies(db, both, table);
    else if (table.name === 'Head')
      for (const { should } of changedRows(both, table)) await db.head.updateMany({ data: should });
    else if (table.projected || table.name === 'TileHash') {
      // A table cannot be emptied while another points into it.
      const isChild = replaced.some(({ name }) => table.parents.includes(name));
      if (isChild || tables.includes(table)) replaced.push(table);
    }
  }
  await fill(db, replaced, both);
  for (const where of renderings) await db.rendering.deleteMany({ where });
}
