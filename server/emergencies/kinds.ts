import { z } from 'zod';
import { QUESTION_NAMES, type EmergencyStep } from '@/lib/emergencies/view';
import { commitment, id, revision, time } from '@/lib/schema';
import { defineKind, type Event } from '../log/kind';
import type { Emergency } from '../store/generated/sqlite/client';
import type { Writer } from '../store/types';

const number = z.int().min(1);
const withNotice = z.object({ notice: commitment });

async function takeStep(
  db: Writer,
  step: EmergencyStep,
  { index: entry, time, actor, data, texts }: Event<{ id: string; until?: number }>,
  change: Partial<Emergency> = {},
) {
  const where = { id: data.id };
  const { reviewedAt, reported } = {
    ...(await db.emergency.findUniqueOrThrow({ where })),
    ...change,
  };
  const closed = reviewedAt !== null && reported;
  await db.emergency.update({ where, data: { ...change, closed, revision: entry } });
  await db.emergencyStep.create({
    data: {
      ...{ entry, time, step, actor },
      emergencyId: data.id,
      until: data.until,
      noticeBody: texts.notice,
    },
  });
}

const begin = (
  db: Writer,
  kind: string,
  { index, time, data, texts }: Event<{ id: string; number: number; until?: number }>,
) =>
  db.emergency.create({
    data: {
      ...{ id: data.id, number: data.number, kind, revision: index, declaredAt: time },
      endsAt: data.until,
      noticeBody: texts.notice,
    },
  });

export const emergencyDeclared = defineKind({
  name: 'emergency.declared',
  facts: z.object({ id, number, until: time }),
  texts: withNotice,
  async project(db, event) {
    await begin(db, 'emergency', event);
    await takeStep(db, 'declared', event);
  },
});

export const emergencyExtended = defineKind({
  name: 'emergency.extended',
  facts: z.object({ id, until: time }),
  texts: withNotice,
  project: (db, event) => takeStep(db, 'extended', event, { endsAt: event.data.until }),
});

export const emergencyEnded = defineKind({
  name: 'emergency.ended',
  facts: z.object({ id }),
  texts: withNotice,
  project: (db, event) => takeStep(db, 'ended', event, { endsAt: event.time }),
});

export const lockdownCalled = defineKind({
  name: 'lockdown.called',
  facts: z.object({ id }),
  texts: z.object({ evidence: commitment }),
  project: (db, { index: entry, time, actor, relayedBy, data, texts }) =>
    db.lockdownCall.create({
      data: { ...data, entry, time, relayedBy, actor: actor ?? '', evidenceBody: texts.evidence },
    }),
});

export const callRetracted = defineKind({
  name: 'lockdown.call-retracted',
  facts: z.object({ id }),
  project: (db, { data }) => db.lockdownCall.update({ where: data, data: { retracted: true } }),
});

/** `calls` are those that stood. `members` is their number, where two thirds of them declared it. */
export const lockdownDeclared = defineKind({
  name: 'lockdown.declared',
  facts: z.object({ id, number, calls: z.array(id), members: number.optional() }),
  texts: withNotice.partial(),
  async project(db, event) {
    const { id: emergencyId, calls, members } = event.data;
    await begin(db, 'lockdown', event);
    await db.lockdownCall.updateMany({ where: { id: { in: calls } }, data: { emergencyId } });
    await takeStep(db, members ? 'declared-by-members' : 'declared', event);
  },
});

export const lockdownAnswered = defineKind({
  name: 'lockdown.answered',
  facts: z.object({ id }),
  project: (db, event) => takeStep(db, 'answered', event, { answeredAt: event.time }),
});

export const lockdownLifted = defineKind({
  name: 'lockdown.lifted',
  facts: z.object({ id }),
  texts: withNotice,
  project: (db, event) => takeStep(db, 'lifted', event, { endsAt: event.time }),
});

const reportTexts = z.object({
  observed: commitment,
  confirmed: commitment.optional(),
  suspected: commitment.optional(),
  interpretations: commitment.optional(),
  hypotheses: commitment.optional(),
});

export const reportDrafted = defineKind({
  name: 'emergency.report-drafted',
  facts: z.object({ id }),
  texts: reportTexts,
  project: (db, { index: entry, time, actor, relayedBy, data, texts }) =>
    db.emergencyReport.create({
      data: {
        ...{ entry, time, actor, relayedBy, emergencyId: data.id },
        observedBody: texts.observed,
        confirmedBody: texts.confirmed,
        suspectedBody: texts.suspected,
        interpretationsBody: texts.interpretations,
        hypothesesBody: texts.hypotheses,
      },
    }),
});

/** `report` is the entry that drafted it. */
export const reportPublished = defineKind({
  name: 'emergency.report-published',
  facts: z.object({ id, report: revision, review: number }),
  texts: reportTexts,
  async project(db, event) {
    const { report: entry, review } = event.data;
    await db.emergencyReport.update({ where: { entry }, data: { review } });
    await takeStep(db, 'reported', event, { reported: true });
  },
});

export const emergencyReviewed = defineKind({
  name: 'emergency.reviewed',
  facts: z.object({
    id,
    authorized: z.boolean(),
    supported: z.boolean(),
    guardrail: z.boolean(),
    amend: z.boolean(),
  }),
  texts: z.object({ findings: commitment }),
  project: (db, event) =>
    takeStep(db, 'reviewed', event, {
      reviewedAt: event.time,
      affirmed: QUESTION_NAMES.filter((question) => event.data[question]).join(' '),
      reviewBody: event.texts.findings,
    }),
});

export const emergencyKinds = [
  emergencyDeclared,
  emergencyExtended,
  emergencyEnded,
  lockdownCalled,
  callRetracted,
  lockdownDeclared,
  lockdownAnswered,
  lockdownLifted,
  reportDrafted,
  reportPublished,
  emergencyReviewed,
];
