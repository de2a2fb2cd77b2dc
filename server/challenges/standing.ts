// Where challenges stand, which depends on their votes and on the clock.
import { featureKey, suspensionEnd } from '@/lib/challenges/challenge';
import type { ChallengeState, Finding } from '@/lib/challenges/challenge';
import { notFound } from '@/lib/refusal';
import type { Context } from '../runner/context';
import type { FeatureChallenge, Prisma } from '../store/generated/sqlite/client';

export interface Standing extends FeatureChallenge {
  state: ChallengeState;
  votedAt: number | null;
  suspended: boolean;
  suspensionEnds: number | null;
}

/** Newest first. */
export async function findChallenges(
  context: Context,
  where: Prisma.FeatureChallengeWhereInput,
  take?: number,
): Promise<Standing[]> {
  const { db } = context;
  const rows = await db.featureChallenge.findMany({ where, orderBy: { number: 'desc' }, take });
  const called = { in: rows.flatMap(({ motionId }) => motionId ?? []) };
  // By the first round that closed, so that a further round cannot bring a suspension back. One
  // that was closed without a ballot is no vote, or the architect alone could stage it.
  const votes = await db.round.groupBy({
    by: 'motionId',
    where: { motionId: called, state: 'closed', ballots: { some: {} } },
    _min: { closedAt: true },
  });
  const underWay = await db.motion.findMany({
    where: { id: called, state: { in: ['open', 'closed'] } },
    select: { id: true },
  });
  return rows.map((row) => {
    const votedAt = votes.find(({ motionId }) => motionId === row.motionId)?._min.closedAt ?? null;
    const suspensionEnds = suspensionEnd({ ...row, votedAt });
    const isVoting = underWay.some(({ id }) => id === row.motionId);
    const vote = votedAt !== null ? 'voted' : isVoting ? 'voting' : 'awaiting-vote';
    return {
      ...{ ...row, votedAt, suspensionEnds },
      state: (row.finding as Finding | null) ?? vote,
      suspended: suspensionEnds !== null && !context.reached(suspensionEnds),
    };
  });
}

export async function findChallenge(context: Context, where: { id: string } | { number: number }) {
  const [challenge] = await findChallenges(context, where);
  if (!challenge) throw notFound('challenge');
  return challenge;
}

/** Those of them that are about a feature, however its name was written. */
export async function about(context: Context, feature: string, challenges: Standing[]) {
  const text = await context.bodies.public.texts(challenges.map(({ featureBody }) => featureBody));
  return challenges.filter(({ featureBody }) => {
    const name = text(featureBody);
    return name.state === 'shown' && featureKey(name.text) === featureKey(feature);
  });
}
