import { z } from 'zod';
import { OUTCOMES } from '@/lib/petitions/petition';
import { commitment, id } from '@/lib/schema';
import { defineKind } from '../log/kind';

export const petitionMade = defineKind({
  name: 'petition.made',
  facts: z.object({ id, number: z.int().min(1) }),
  texts: z.object({ title: commitment, text: commitment }),
  project: (db, { time, actor, relayedBy, data, texts }) =>
    db.petition.create({
      data: {
        ...{ ...data, time, relayedBy, actor: actor ?? '', heldSince: time },
        titleBody: texts.title,
        textBody: texts.text,
      },
    }),
});

export const petitionAnswered = defineKind({
  name: 'petition.answered',
  facts: z.object({ id, outcome: z.enum(OUTCOMES) }),
  texts: z.object({ answer: commitment }),
  async project(db, { time, actor, data: { id, outcome }, texts }) {
    const where = { id };
    const heldSince = (await db.petition.findUniqueOrThrow({ where })).heldSince ?? time;
    await db.petition.update({
      where,
      data: { outcome, heldSince, answeredAt: time, answeredBy: actor, answerBody: texts.answer },
    });
  },
});

export const petitionPublished = defineKind({
  name: 'petition.published',
  facts: z.object({ id, review: z.int().min(1) }),
  project: (db, { data: { id } }) =>
    db.petition.update({ where: { id }, data: { heldSince: null } }),
});

export const petitionKinds = [petitionMade, petitionAnswered, petitionPublished];
