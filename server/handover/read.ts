import { trialEnd, type StageState, type StageView } from '@/lib/handover/stage';
import { notFound } from '@/lib/refusal';
import { lastCounts } from '@/lib/votes/rulings';
import type { Way } from '../bodies/way';
import type { Context } from '../runner/context';
import { motionLinks, votedSince } from '../status/motions';
import type { HandoverStage } from '../store/generated/sqlite/client';
import { loadMotions } from '../votes/load';

const termsOf = (row: HandoverStage) => [
  ...[row.titleBody, row.criteriaBody, row.transferredBody],
  ...[row.retainedBody, row.reversalBody],
];

/** When the first `take` motions that were voted on here closed, the soonest first. */
async function closingsOf({ db }: Context, openedAt: { gte: number; lte?: number }, take?: number) {
  const voted = { state: 'closed', mode: { not: 'proposals' }, ballots: { some: {} } };
  const motions = await db.motion.findMany({
    where: { origin: 'held', openedAt, rounds: { some: voted } },
    select: { rounds: { where: voted, select: { closedAt: true } } },
    orderBy: { openedAt: 'asc' },
    take,
  });
  // By its first round to close, so that a further round cannot take a motion out of the count.
  return motions
    .map(({ rounds }) => Math.min(...rounds.flatMap(({ closedAt }) => closedAt ?? [])))
    .sort((a, b) => a - b);
}

/** A ballot of the trial is a motion that was opened and voted on here since it began. */
export async function trialOf(context: Context, row: HandoverStage): Promise<StageView['trial']> {
  const { beganAt, ballots, days, settledAt } = row;
  if (beganAt === null) return null;
  const opened = await closingsOf(context, { gte: beganAt }, ballots);
  // One that was opened later may have closed sooner, but not if it was opened after these closed.
  const closings =
    opened.length < ballots
      ? opened
      : (await closingsOf(context, { gte: beganAt, lte: opened.at(-1) })).slice(0, ballots);
  const ends = Math.min(trialEnd({ beganAt, ballots, days }, closings), settledAt ?? Infinity);
  return { began: beganAt, ends, ballotsHeld: closings.filter((time) => time <= ends).length };
}

export async function stageViews(
  context: Context,
  way: Way,
  rows: HandoverStage[],
): Promise<StageView[]> {
  const [text, published, motions, grants] = await Promise.all([
    way.texts(rows.flatMap((row) => [...termsOf(row), row.reasonBody])),
    context.bodies.public.texts(rows.flatMap(termsOf)),
    motionLinks(context, { id: { in: rows.flatMap(({ motionId }) => motionId ?? []) } }),
    context.db.grant.findMany({
      where: { stage: { in: rows.map(({ number }) => number) } },
      select: { number: true, stage: true },
      orderBy: { number: 'asc' },
    }),
  ]);
  return Promise.all(
    rows.map(async (row) => {
      const { number, revision, ballots, days, settledAt } = row;
      const trial = await trialOf(context, row);
      const isStated = termsOf(row).every((body) => published(body).state === 'shown');
      const before = isStated ? 'stated' : 'drafted';
      const state =
        row.outcome ?? (trial ? (context.reached(trial.ends) ? 'tried' : 'in-trial') : before);
      const motion = motions.get(row.motionId ?? '') ?? null;
      return {
        ...{ number, revision, ballots, days, trial, state: state as StageState },
        title: text(row.titleBody),
        criteria: text(row.criteriaBody),
        transferred: text(row.transferredBody),
        retained: text(row.retainedBody),
        reversal: text(row.reversalBody),
        settled:
          settledAt === null ? null : { time: settledAt, motion, reason: text(row.reasonBody) },
        grants: grants.flatMap((grant) => (grant.stage === number ? grant.number : [])),
      };
    }),
  );
}

export async function findStage(context: Context, number: number, way = context.bodies.public) {
  const rows = await context.db.handoverStage.findMany({ where: { number } });
  const [stage] = await stageViews(context, way, rows);
  if (!stage) throw notFound('stage');
  return stage;
}

/** The motions that could make a stage permanent: opened after its trial, approved and ratified. */
export async function confirmers(context: Context, { state, trial }: StageView) {
  if (state !== 'tried' || !trial) return [];
  const motions = await loadMotions(
    context,
    { ...votedSince(trial.ends), state: 'ratified', confidential: false },
    { orderBy: { serial: 'desc' }, take: 100 },
  );
  const approved = motions.filter((motion) => {
    const counts = lastCounts(motion);
    return counts.length > 0 && counts.every(({ advice }) => advice[0] === 'approve');
  });
  const links = await motionLinks(context, { id: { in: approved.map(({ id }) => id) } });
  return [...links].map(([id, link]) => ({ id, ...link }));
}
