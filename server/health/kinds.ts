import { z } from 'zod';
import { storedByPart } from '@/lib/health/scores';
import { PARTS, type ByPart } from '@/lib/health/weights';
import { commitment, id } from '@/lib/schema';
import { defineKind } from '../log/kind';

const round = z.int().min(1);

/** In one order, however the facts were parsed. */
const column = (weights: ByPart) => JSON.stringify(weights, [...PARTS]);

export const weightsSet = defineKind({
  name: 'health.weights',
  facts: z.object({ weights: storedByPart }),
  project: (db, { index, data }) =>
    db.healthWeights.create({ data: { entry: index, weights: column(data.weights) } }),
});

export const roundOpened = defineKind({
  name: 'health.opened',
  facts: z.object({ round, weights: storedByPart, members: z.array(id) }),
  async project(db, { index, time, data }) {
    await db.healthRound.create({
      data: { number: data.round, entry: index, weights: column(data.weights), openedAt: time },
    });
    await db.healthScore.createMany({
      data: data.members.map((accountId, place) => ({ round: data.round, accountId, place })),
    });
  },
});

export const scoresGiven = defineKind({
  name: 'health.scored',
  facts: z.object({ round, member: id }),
  texts: z.object({ scores: commitment }),
  project: (db, { data, texts, relayedBy }) =>
    db.healthScore.updateMany({
      where: { round: data.round, accountId: data.member },
      data: { scoresBody: texts.scores, relayedBy },
    }),
});

export const roundClosed = defineKind({
  name: 'health.closed',
  facts: z.object({ round }),
  project: (db, { time, data }) =>
    db.healthRound.update({ where: { number: data.round }, data: { closedAt: time } }),
});

export const healthKinds = [weightsSet, roundOpened, scoresGiven, roundClosed];
