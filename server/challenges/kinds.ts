import { z } from 'zod';
import { FINDINGS, type ChallengeStep } from '@/lib/challenges/challenge';
import { commitment, id, time } from '@/lib/schema';
import { defineKind, type Event } from '../log/kind';
import type { FeatureChallenge } from '../store/generated/sqlite/client';
import type { Writer } from '../store/types';

const withReason = z.object({ reason: commitment });

async function takeStep(
  db: Writer,
  step: ChallengeStep,
  { index: entry, time, actor, relayedBy, data, texts }: Event<{ id: string; until?: number }>,
  change: Partial<FeatureChallenge>,
) {
  const { id, until } = data;
  await db.featureChallenge.update({ where: { id }, data: { ...change, revision: entry } });
  await db.featureChallengeStep.create({
    data: { entry, time, step, actor, relayedBy, until, challengeId: id, reasonBody: texts.reason },
  });
}

export const challengeRaised = defineKind({
  name: 'challenge.raised',
  facts: z.object({ id, number: z.int().min(1) }),
  texts: z.object({ feature: commitment, approval: commitment }),
  project: (db, { index, time, actor, relayedBy, data, texts }) =>
    db.featureChallenge.create({
      data: {
        ...{ ...data, time, relayedBy, revision: index, actor: actor ?? '' },
        featureBody: texts.feature,
        approvalBody: texts.approval,
      },
    }),
});

export const featureSuspended = defineKind({
  name: 'challenge.suspended',
  facts: z.object({ id, until: time }),
  texts: withReason,
  project: (db, event) => takeStep(db, 'suspended', event, { until: event.data.until }),
});

export const suspensionExtended = defineKind({
  name: 'challenge.extended',
  facts: z.object({ id, until: time, afterVote: z.boolean() }),
  texts: withReason,
  project(db, event) {
    const { until, afterVote } = event.data;
    return takeStep(db, 'extended', event, { until, afterVote });
  },
});

export const featureResumed = defineKind({
  name: 'challenge.resumed',
  facts: z.object({ id }),
  texts: withReason.partial(),
  project: (db, event) => takeStep(db, 'resumed', event, { until: event.time }),
});

export const voteCalled = defineKind({
  name: 'challenge.vote-called',
  facts: z.object({ id, motion: id }),
  project: (db, event) => takeStep(db, 'vote-called', event, { motionId: event.data.motion }),
});

export const challengeSettled = defineKind({
  name: 'challenge.settled',
  facts: z.object({ id, finding: z.enum(FINDINGS) }),
  texts: withReason,
  project: (db, event) => takeStep(db, 'settled', event, { finding: event.data.finding }),
});

export const challengeKinds = [
  challengeRaised,
  featureSuspended,
  suspensionExtended,
  featureResumed,
  voteCalled,
  challengeSettled,
];
