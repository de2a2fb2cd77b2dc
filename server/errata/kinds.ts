import { z } from 'zod';
import { ERRATUM_STATES } from '@/lib/errata/erratum';
import { commitment, id, revision } from '@/lib/schema';
import { defineKind } from '../log/kind';

export const erratumDrafted = defineKind({
  name: 'erratum.drafted',
  facts: z.object({ id, state: z.enum(ERRATUM_STATES), clause: id.optional() }),
  texts: z.object({
    wrong: commitment,
    right: commitment,
    cause: commitment,
    caughtBy: commitment,
    note: commitment.optional(),
  }),
  project: (db, { index, data, texts }) =>
    db.erratumVersion.create({
      data: {
        entry: index,
        erratumId: data.id,
        state: data.state,
        clauseId: data.clause,
        wrongBody: texts.wrong,
        rightBody: texts.right,
        causeBody: texts.cause,
        caughtByBody: texts.caughtBy,
        noteBody: texts.note,
      },
    }),
});

/** `draft` is the entry whose wording is now in force. No kind takes an erratum away again. */
export const erratumPublished = defineKind({
  name: 'erratum.published',
  facts: z.object({ id, number: z.int().min(1), draft: revision, review: z.int().min(1) }),
  async project(db, { index, time, data: { id, number, draft, review } }) {
    await db.erratumVersion.updateMany({ where: { erratumId: id }, data: { current: false } });
    await db.erratumVersion.update({
      where: { entry: draft },
      data: { number, review, publishedAt: time, publishedIn: index, current: true },
    });
  },
});
