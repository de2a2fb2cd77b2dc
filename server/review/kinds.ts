import { z } from 'zod';
import { STEPS, type Step } from '@/lib/review/workflow';
import { commitment, id } from '@/lib/schema';
import { defineKind, type Event } from '../log/kind';
import { chunks } from '../store/chunks';
import type { Writer } from '../store/types';

/** Takes a candidate out of the queue. A review that held it has to start again. */
async function retire(db: Writer, id: string, index: number) {
  const { review } = await db.candidate.findUniqueOrThrow({ where: { id } });
  await db.candidate.update({ where: { id }, data: { state: 'dropped', review: null } });
  if (review === null) return;
  const { state } = await db.review.findUniqueOrThrow({ where: { number: review } });
  const data = { revision: index, state: state === 'sent-back' ? state : 'restarted' };
  await db.review.update({ where: { number: review }, data });
}

export const candidateOffered = defineKind({
  name: 'candidate.offered',
  facts: z.object({
    id,
    subject: z.string().regex(/^[a-z-]{1,30}$/),
    target: id,
    bodies: z.array(commitment),
    replaces: id.optional(),
  }),
  async project(db, { index, time, actor, relayedBy, data: { replaces, bodies, ...candidate } }) {
    if (replaces) await retire(db, replaces, index);
    await db.candidate.create({
      data: {
        ...candidate,
        entry: index,
        time,
        bodies: bodies.join(' '),
        drafter: actor,
        relayedBy,
        state: 'pending',
      },
    });
  },
});

export const candidateDropped = defineKind({
  name: 'candidate.dropped',
  facts: z.object({ id }),
  project: (db, { index, data }) => retire(db, data.id, index),
});

const review = z.int().min(1);
/** Each of the three steps names the very bodies that it vouches for. */
const signedFor = { review, candidates: z.array(id), bodies: z.array(commitment) };
const note = z.object({ note: commitment.optional() });

async function takeStep(
  db: Writer,
  step: Step,
  event: Event<{ review: number }>,
  change: { clerk?: string; verifier?: string | null } = {},
) {
  const { index: entry, time, actor, relayedBy, data, texts } = event;
  const now = { revision: entry, state: STEPS[step].to, ...change };
  await db.review.upsert({
    where: { number: data.review },
    create: { number: data.review, clerk: actor ?? '', ...now },
    update: now,
  });
  await db.reviewStep.create({
    data: { entry, number: data.review, time, step, actor, relayedBy, noteBody: texts.note },
  });
}

export const reviewSubmitted = defineKind({
  name: 'review.submitted',
  facts: z.object(signedFor),
  texts: note,
  async project(db, event) {
    const { review, candidates } = event.data;
    await takeStep(db, 'submit', event, { clerk: event.actor ?? '', verifier: null });
    await db.finding.updateMany({
      where: { number: review, state: 'open' },
      data: { state: 'answered' },
    });
    await db.candidate.updateMany({ where: { review }, data: { review: null } });
    for (const part of chunks(candidates)) {
      await db.candidate.updateMany({ where: { id: { in: part } }, data: { review } });
    }
  },
});

export const reviewPassed = defineKind({
  name: 'review.passed',
  facts: z.object(signedFor),
  texts: note,
  project: (db, event) => takeStep(db, 'pass', event, { verifier: event.actor }),
});

export const reviewSentBack = defineKind({
  name: 'review.sent-back',
  facts: z.object({ ...signedFor, findings: z.array(id) }),
  /** `finding0`, `finding1`, … in the order of `findings`, and perhaps a `note`. */
  texts: z.record(z.string(), commitment.optional()),
  async project(db, event) {
    const { index: entry, data, texts } = event;
    await takeStep(db, 'send-back', event);
    await db.finding.createMany({
      data: data.findings.map((id, position) => ({
        ...{ id, number: data.review, entry, position, state: 'open' },
        textBody: texts[`finding${position}`] ?? '',
      })),
    });
  },
});

export const findingDisputed = defineKind({
  name: 'review.disputed',
  facts: z.object({ review, finding: id }),
  texts: z.object({ reason: commitment }),
  async project(db, event) {
    await takeStep(db, 'dispute', event);
    const data = { state: 'disputed', disputeBody: event.texts.reason };
    await db.finding.update({ where: { id: event.data.finding }, data });
  },
});

export const findingRuled = defineKind({
  name: 'review.ruled',
  facts: z.object({ review, finding: id, ruling: z.enum(['upheld', 'overruled']) }),
  texts: z.object({ reason: commitment }),
  async project(db, event) {
    await takeStep(db, 'rule', event);
    const data = { state: event.data.ruling, rulingBody: event.texts.reason };
    await db.finding.update({ where: { id: event.data.finding }, data });
  },
});

export const reviewDeclined = defineKind({
  name: 'review.declined',
  facts: z.object(signedFor),
  texts: note,
  project: (db, event) => takeStep(db, 'decline', event),
});

export const reviewApproved = defineKind({
  name: 'review.approved',
  facts: z.object(signedFor),
  async project(db, event) {
    await takeStep(db, 'approve', event);
    await db.candidate.updateMany({
      where: { review: event.data.review },
      data: { state: 'published' },
    });
  },
});

export const reviewKinds = [
  candidateOffered,
  candidateDropped,
  reviewSubmitted,
  reviewPassed,
  reviewSentBack,
  findingDisputed,
  findingRuled,
  reviewDeclined,
  reviewApproved,
];
