// An accepted motion is published within seven days, or every page says that an update is pending.
import { z } from 'zod';
import { CONSTITUTION } from '@/lib/document/edition';
import { lateFrom, LONGEST_EXCEPTION_DAYS } from '@/lib/drafts/deadline';
import { badField, refuse } from '@/lib/refusal';
import { id, line } from '@/lib/schema';
import type { MarkerNotice } from '@/lib/status/marker';
import { DAY } from '@/lib/time';
import { counted } from '@/lib/words';
import { findEdition, readEdition } from '../documents/editions';
import { pendingCandidates } from '../review/candidates';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { command, query } from '../runner/operation';
import type { Task } from '../runner/subject';
import { chunks } from '../store/chunks';
import { motionOutcomes } from '../votes/outcomes';
import { exceptionEnded, exceptionRecorded, motionsSettled } from './kinds';

const MOST_LISTED = 200;

const constitution = ({ db }: Context) =>
  db.document.findUnique({ where: { number: CONSTITUTION } });

async function hasRunningRecord(context: Context): Promise<boolean> {
  const document = await constitution(context);
  const edition = document && (await findEdition(context, document.id));
  const read = edition && (await readEdition(context, edition));
  return read?.clauses.some(({ kind }) => kind === 'motion') ?? false;
}

/**
 * Motions ratified here that the public does not have yet, oldest first. A running record must
 * tell every one. Without one, it is those on governance, and any whose texts still await review.
 */
export async function unpublishedMotions(context: Context) {
  const ratified = { origin: 'held', state: 'ratified' };
  if (!(await context.db.motion.findFirst({ where: ratified, select: { id: true } }))) return [];
  const unreviewed = (await pendingCandidates(context, 'motion')).slice(0, MOST_LISTED);
  const kind = (await hasRunningRecord(context)) ? undefined : 'governance';
  const orderBy = [{ decidedAt: 'asc' as const }, { serial: 'asc' as const }];
  // Asked by itself, this has an index. As one side of an OR, it would read every ratified motion.
  const unsettled = await context.db.motion.findMany({
    where: { ...ratified, settled: null, kind },
    select: { id: true },
    orderBy,
    take: MOST_LISTED,
  });
  const ids = [...unsettled.map(({ id }) => id), ...unreviewed.map(({ target }) => target)];
  return context.db.motion.findMany({
    where: { ...ratified, id: { in: ids } },
    select: { id: true, decidedAt: true, titleBody: true, textBody: true, resolutionBody: true },
    orderBy,
    take: MOST_LISTED,
  });
}

export async function settleMotions(act: Act, ids: string[], by: 'edition' | 'no-change') {
  const motions = new Set(ids);
  for (const part of chunks(ids)) {
    const settled = await act.db.settledMotion.findMany({ where: { motionId: { in: part } } });
    for (const { motionId } of settled) motions.delete(motionId);
  }
  if (motions.size > 0) act.append(motionsSettled, { motions: [...motions], by }, {});
}

export async function openException(context: Context) {
  const exception = await context.db.updateException.findFirst({ where: { ended: false } });
  return exception && !context.reached(exception.until) ? exception : null;
}

export async function updateNotices(context: Context): Promise<MarkerNotice[]> {
  const [[oldest], exception] = await Promise.all([
    unpublishedMotions(context),
    openException(context),
  ]);
  const isLate = oldest !== undefined && context.reached(lateFrom(oldest.decidedAt ?? 0));
  if (!isLate && !exception) return [];
  return [{ kind: 'update-pending', text: 'public constitution update pending', href: '/updates' }];
}

export async function updateTasks(context: Context): Promise<Task[]> {
  const [motions, document] = await Promise.all([
    unpublishedMotions(context),
    constitution(context),
  ]);
  const [oldest] = motions;
  if (!oldest || !document) return [];
  const due = Math.max(
    lateFrom(oldest.decidedAt ?? 0) - 1,
    (await openException(context))?.until ?? 0,
  );
  return [
    {
      key: `publish ${oldest.id} ${context.reached(due + 1) ? 'late' : 'due'}`,
      label: `${counted(motions.length, 'accepted motion has', 'accepted motions have')} yet to be published`,
      path: `/console/documents/${document.id}/draft`,
      roles: ['clerk', 'architect'],
      due,
    },
  ];
}

export const updates = query({
  summary: 'The accepted motions that have yet to be published, and any recorded exception.',
  allow: 'anyone',
  http: { path: '/updates' },
  input: z.object({}),
  async run(context) {
    const [waiting, exception] = await Promise.all([
      unpublishedMotions(context),
      openException(context),
    ]);
    const outcomes = await motionOutcomes(context, { id: { in: waiting.map(({ id }) => id) } });
    return {
      motions: outcomes.reverse().map(({ id, name, title, path, decidedAt }) => {
        const late = lateFrom(decidedAt ?? 0);
        return { id, name, title, path, due: late - 1, late: context.reached(late) };
      }),
      exception: exception && {
        time: exception.time,
        until: exception.until,
        reason: await context.bodies.public.text(exception.reasonBody),
      },
    };
  },
});

const byArchitect = { allow: ['architect'], inPerson: true } as const;

export const except = command({
  summary: 'Records why the next edition takes longer. The reason is public at once.',
  does: 'record',
  ...byArchitect,
  input: z.object({ reason: line(300), days: z.int().min(1).max(LONGEST_EXCEPTION_DAYS) }),
  run(act, { reason, days }) {
    act.append(
      exceptionRecorded,
      { until: act.now + days * DAY },
      { reason: act.text(reason, 'public') },
    );
  },
});

export const endException = command({
  summary: 'Ends the recorded exception. Publishing an edition of the constitution ends it too.',
  does: 'record',
  ...byArchitect,
  input: z.object({}),
  async run(act) {
    if (!(await openException(act)))
      throw refuse('drafts.no-exception', 'No exception is in force.', 'Nothing needs doing.');
    act.append(exceptionEnded, {}, {});
  },
});

export const noChange = command({
  summary:
    'Records that accepted motions change no document, so that no edition is awaited for them.',
  does: 'record',
  ...byArchitect,
  input: z.object({ motions: z.array(id).min(1).max(MOST_LISTED) }),
  async run(act, { motions }) {
    const waiting = new Set((await unpublishedMotions(act)).map(({ id }) => id));
    if (!motions.every((motion) => waiting.has(motion))) {
      throw badField('drafts.not-waiting', 'motions', 'One of these motions awaits no edition.');
    }
    await settleMotions(act, motions, 'no-change');
  },
});
