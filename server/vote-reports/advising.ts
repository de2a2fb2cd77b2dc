// Counting a motion takes twenty rows, so what it advises is kept until the motion changes.
import { setImmediate } from 'node:timers/promises';
import { onceEach } from '@/lib/once-each';
import { type Advice, ADVICE_NAMES, advises } from '@/lib/vote-reports/advice';
import type { Context } from '../runner/context';
import { chunks } from '../store/chunks';
import type { Reader } from '../store/types';
import { lastImport } from '../vote-import/last-import';
import { motionsBySerial } from '../votes/load';

const AT_ONCE = 100;
const EVERY_ADVICE = Object.keys(ADVICE_NAMES) as Advice[];

const counted = onceEach<Reader, Map<number, { asOf: number; advice: Advice[] }>>(() => new Map());

/** The first `limit` of these motions in which the members gave that advice on any item. */
export async function advising<Row extends { id: string; serial: number; revision: number }>(
  context: Context,
  rows: Row[],
  advice: Advice,
  limit: number,
): Promise<Row[]> {
  const [known, imported] = [counted(context.db), await lastImport(context.db)];
  const asOf = ({ revision }: Row) => Math.max(revision, imported);
  const found: Row[] = [];
  for (const part of chunks(rows, AT_ONCE)) {
    const stale = part.filter((row) => known.get(row.serial)?.asOf !== asOf(row));
    if (stale.length > 0) {
      const motions = await motionsBySerial(
        context,
        stale.map(({ serial }) => serial),
      );
      for (const row of stale) {
        const motion = motions.find(({ id }) => id === row.id);
        const given = EVERY_ADVICE.filter((one) => motion && advises(motion, one));
        known.set(row.serial, { asOf: asOf(row), advice: given });
      }
      // SQLite's driver never yields by itself, which would stop the site meanwhile.
      await setImmediate();
    }
    found.push(...part.filter(({ serial }) => known.get(serial)?.advice.includes(advice)));
    if (found.length >= limit) break;
  }
  return found.slice(0, limit);
}
