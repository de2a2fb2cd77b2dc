// What other subjects need to know of a motion, without its ballots.
import { motionPath } from '@/lib/vote-reports/paths';
import type { MotionState, Origin, Series } from '@/lib/votes/motion-view';
import { isUnanimousMaintenance } from '@/lib/votes/rulings';
import { motionName } from '@/lib/votes/words';
import type { Context } from '../runner/context';
import { loadMotions, type Listing, type Where } from './load';

/** The motions that may stand behind a change to ratified text. */
export const AMENDING: Where = {
  OR: [{ state: 'ratified' }, { state: 'closed', maintenance: true }],
};

/** Newest first. */
export async function motionOutcomes(context: Context, where: Where, listing: Listing = {}) {
  const rows = await context.db.motion.findMany({ where, orderBy: { serial: 'desc' }, ...listing });
  const text = await context.bodies.public.texts(
    rows.flatMap(({ labelBody, titleBody }) => [labelBody, titleBody]),
  );
  const asked = rows.some(({ maintenance }) => maintenance)
    ? await loadMotions(context, { AND: [where, AMENDING, { maintenance: true }] })
    : [];
  const unanimous = new Set(asked.filter(isUnanimousMaintenance).map(({ id }) => id));
  return rows.map(({ id, serial, number, decidedAt, ...row }) => ({
    ...{ id, serial, number, decidedAt },
    series: row.series as Series,
    name: motionName({ series: row.series as Series, number, label: text(row.labelBody) }),
    title: text(row.titleBody),
    path: motionPath({ id, series: row.series as Series, number }),
    state: row.state as MotionState,
    origin: row.origin as Origin,
    ratified: row.state === 'ratified',
    /** The members found, unanimously, that the change is maintenance. */
    maintenance: unanimous.has(id),
  }));
}
