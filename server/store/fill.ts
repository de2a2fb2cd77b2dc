import { setImmediate } from 'node:timers/promises';
import { raw } from '@prisma/client/runtime/client';
import { insert } from './insert';
import { columnList, type TableShape } from './shapes';
import type { Direct } from './sqlite';
import type { Writer } from './types';

const BATCH = { rows: 1024, bytes: 8 * 1024 * 1024 };

/** Replaces the rows of `tables` with those in a SQLite copy. Parents come first in `tables`. */
export async function fill(db: Writer, tables: TableShape[], source: Direct): Promise<void> {
  for (const { name } of tables.toReversed()) {
    // Entries cannot be deleted, so they are only ever filled into an empty log.
    if (name !== 'Entry') await db.$executeRaw`DELETE FROM ${raw(`"${name}"`)}`;
  }
  for (const { name, columns, booleans } of tables) {
    let [rows, bytes] = [[] as Record<string, unknown>[], 0];
    const flush = async () => {
      await insert(db, name, rows as never[]);
      [rows, bytes] = [[], 0];
      // SQLite's driver never yields by itself, which would leave Ctrl-C unanswered.
      await setImmediate();
    };
    const all = source.prepare<[], Record<string, unknown>>(
      `SELECT ${columnList(columns)} FROM main."${name}" ORDER BY rowid`,
    );
    for (const row of all.iterate()) {
      for (const column of booleans) if (row[column] !== null) row[column] = Boolean(row[column]);
      for (const value of Object.values(row)) if (Buffer.isBuffer(value)) bytes += value.length;
      if (rows.push(row) >= BATCH.rows || bytes >= BATCH.bytes) await flush();
    }
    await flush();
  }
}
