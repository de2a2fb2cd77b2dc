import { refusalOf, refuse } from '@/lib/refusal';
import { withScratch } from '../files';
import { replay } from '../log/replay';
import { logFault, logger } from '../logger';
import { fill } from '../store/fill';
import { tableShapes } from '../store/shapes';
import { directly } from '../store/sqlite';
import { sqliteFile, Store, WHOLE_LOG } from '../store/store';
import type { Writer } from '../store/types';
import { kinds } from '../subjects';

async function replayBeside(db: Writer, folder: string): Promise<void> {
  const beside = await Store.open({ folder });
  await beside.write((into) => replay(db, into, kinds), WHOLE_LOG).finally(() => beside.close());
}

/**
 * Fills the projections that a migration named, from the entries made before it. Every other table
 * is left as it is, so that an upgrade hides nothing from an audit.
 */
export async function fillNewTables(store: Store): Promise<void> {
  if ((await store.reader.unfilled.count()) === 0) return;
  await store.write(async (db, { size }) => {
    const names = (await db.unfilled.findMany()).map(({ table }) => table);
    // Another instance may have done it while this one waited for the lock.
    if (names.length === 0) return;
    logger.info({ entries: size }, 'Filling new tables from the log');
    const tables = (await tableShapes()).filter(
      ({ name, projected }) => projected && names.includes(name),
    );
    await withScratch(store.location.folder, async (scratch) => {
      await replayBeside(db, scratch).catch((error: unknown) => {
        if (refusalOf(error)) throw error;
        logFault('filling new tables', error);
        throw refuse(
          'store.unfilled',
          'This version’s new tables could not be filled from the log.',
          'See that the data folder has room for a copy of the database, and run `onrecord audit`.',
        );
      });
      await directly(sqliteFile(scratch), (source) => fill(db, tables, source));
    });
    await db.unfilled.deleteMany();
  }, WHOLE_LOG);
}
