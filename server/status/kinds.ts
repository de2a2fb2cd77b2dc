import canonicalize from 'canonicalize';
import { z } from 'zod';
import { commitment, id, revision } from '@/lib/schema';
import { claimSchema } from '@/lib/status/claim';
import { VERDICTS } from '@/lib/status/entry';
import { defineKind } from '../log/kind';

export const statusDrafted = defineKind({
  name: 'status.drafted',
  facts: z.object({ id, claim: claimSchema }),
  texts: z.object({ title: commitment.optional(), note: commitment.optional() }),
  project: (db, { index, time, data, texts }) =>
    db.statusVersion.create({
      data: {
        entry: index,
        statusId: data.id,
        kind: data.claim.kind,
        claim: canonicalize(data.claim) ?? '',
        titleBody: texts.title,
        noteBody: texts.note,
        asOf: time,
      },
    }),
});

/** `draft` is the entry whose wording is now in force. */
export const statusPublished = defineKind({
  name: 'status.published',
  facts: z.object({ id, number: z.int().min(1), draft: revision, review: z.int().min(1) }),
  async project(db, { index, time, data: { id, number, draft, review } }) {
    await db.statusVersion.updateMany({ where: { statusId: id }, data: { current: false } });
    await db.statusVersion.update({
      where: { entry: draft },
      data: { number, review, publishedAt: time, publishedIn: index, current: true },
    });
  },
});

export const statusChallenged = defineKind({
  name: 'status.challenged',
  facts: z.object({ id, status: id, version: revision }),
  texts: z.object({ reason: commitment }),
  project: (db, { index, time, actor, relayedBy, data: { id, status, version }, texts }) =>
    db.statusChallenge.create({
      data: {
        id,
        entry: index,
        statusId: status,
        version,
        time,
        actor,
        relayedBy,
        reasonBody: texts.reason,
      },
    }),
});

export const challengeSettled = defineKind({
  name: 'status.settled',
  facts: z.object({ challenge: id, motion: id, verdict: z.enum(VERDICTS) }),
  async project(db, { time, data: { challenge, motion, verdict } }) {
    const { statusId, version } = await db.statusChallenge.update({
      where: { id: challenge },
      data: { verdict, motionId: motion, settledAt: time },
    });
    if (verdict === 'stands') return;
    // Publishing the same again while the vote was under way does not escape its result.
    const { claim, titleBody, noteBody } = await db.statusVersion.findUniqueOrThrow({
      where: { entry: version },
    });
    await db.statusVersion.updateMany({
      where: { statusId, entry: { gte: version }, claim, titleBody, noteBody },
      data: { overturned: true },
    });
  },
});

export const statusKinds = [statusDrafted, statusPublished, statusChallenged, challengeSettled];
