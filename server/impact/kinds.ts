import { z } from 'zod';
import { FINDINGS, STAKES } from '@/lib/impact/entry';
import { commitment, id } from '@/lib/schema';
import { defineKind } from '../log/kind';

export const impactRecorded = defineKind({
  name: 'impact.recorded',
  facts: z.object({ id, number: z.int().min(1), stakes: z.enum(STAKES) }),
  texts: z.object({
    indicator: commitment,
    benefits: commitment,
    harms: commitment,
    evidence: commitment,
    interpretation: commitment.optional(),
  }),
  project: (db, { index, time, actor, relayedBy, data, texts }) =>
    db.impactEntry.create({
      data: {
        ...{ ...data, revision: index, recordedAt: time, author: actor ?? '', relayedBy },
        ...{ tier: 'unverified', released: false },
        indicatorBody: texts.indicator,
        benefitsBody: texts.benefits,
        harmsBody: texts.harms,
        evidenceBody: texts.evidence,
        interpretationBody: texts.interpretation,
      },
    }),
});

export const impactVerified = defineKind({
  name: 'impact.verified',
  facts: z.object({ id, tier: z.enum(FINDINGS) }),
  texts: z.object({
    note: commitment,
    outsider: commitment.optional(),
    link: commitment.optional(),
  }),
  async project(db, { index, time, actor, data: { id, tier }, texts }) {
    await db.impactEntry.update({ where: { id }, data: { tier, revision: index } });
    await db.impactCheck.create({
      data: {
        ...{ entry: index, impactId: id, time, verifier: actor ?? '', tier },
        ...{ noteBody: texts.note, outsiderBody: texts.outsider, linkBody: texts.link },
      },
    });
  },
});

export const impactReleased = defineKind({
  name: 'impact.released',
  facts: z.object({ id, review: z.int().min(1) }),
  project: (db, { index, data: { id } }) =>
    db.impactEntry.update({ where: { id }, data: { released: true, revision: index } }),
});
