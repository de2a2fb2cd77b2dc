import type { Clause } from '@/lib/document/clause';
import { addEntries, anchorOf, recordEntry } from '@/lib/votes/record-entry';
import type { Series } from '@/lib/votes/motion-view';
import type { Context } from '../runner/context';
import { settings } from '../settings/settings';
import { chunks } from '../store/chunks';
import { loadMotions } from './load';
import { viewsThrough } from './view';

/**
 * Adds to a draft the entry of each motion ratified here that it does not yet tell. A document
 * that tells no motions carries no running record, and is left as it is.
 */
export async function withRunningRecord(context: Context, source: string, clauses: Clause[]) {
  if (!clauses.some(({ kind }) => kind === 'motion')) return { source, motions: [] };
  const told = new Set(clauses.map(({ anchor }) => anchor));
  const ratified = await context.db.motion.findMany({
    where: { origin: 'held', state: 'ratified' },
    select: { id: true, series: true, number: true },
    orderBy: [{ decidedAt: 'asc' }, { serial: 'asc' }],
  });
  const motions = ratified
    .filter(({ series, number }) => !told.has(anchorOf({ series: series as Series, number })))
    .map(({ id }) => id);
  const { zone } = await settings(context);
  const entries: string[] = [];
  for (const part of chunks(motions, 100)) {
    const loaded = await loadMotions(
      context,
      { id: { in: part } },
      { orderBy: [{ decidedAt: 'asc' }, { serial: 'asc' }] },
    );
    entries.push(
      ...(await viewsThrough(context.bodies.review, loaded)).map((motion) =>
        recordEntry(motion, zone),
      ),
    );
  }
  return { source: addEntries(source, clauses, entries), motions };
}
