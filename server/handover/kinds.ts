import { z } from 'zod';
import { commitment, id } from '@/lib/schema';
import { defineKind, type Event } from '../log/kind';
import type { HandoverStage } from '../store/generated/sqlite/client';
import type { Writer } from '../store/types';

const number = z.int().min(1);

export const stageDrafted = defineKind({
  name: 'stage.drafted',
  facts: z.object({ stage: number, ballots: number, days: number }),
  texts: z.object({
    title: commitment,
    criteria: commitment,
    transferred: commitment,
    retained: commitment,
    reversal: commitment,
  }),
  project(db, { index, data: { stage: number, ...trial }, texts }) {
    const row = {
      ...{ number, ...trial, revision: index },
      titleBody: texts.title,
      criteriaBody: texts.criteria,
      transferredBody: texts.transferred,
      retainedBody: texts.retained,
      reversalBody: texts.reversal,
    };
    return db.handoverStage.upsert({ where: { number }, create: row, update: row });
  },
});

const change = (db: Writer, event: Event<{ stage: number }>, data: Partial<HandoverStage>) =>
  db.handoverStage.update({
    where: { number: event.data.stage },
    data: { ...data, revision: event.index },
  });

export const stageBegun = defineKind({
  name: 'stage.begun',
  facts: z.object({ stage: number }),
  project: (db, event) => change(db, event, { beganAt: event.time }),
});

export const stageReversed = defineKind({
  name: 'stage.reversed',
  facts: z.object({ stage: number }),
  texts: z.object({ reason: commitment }),
  project: (db, event) =>
    change(db, event, {
      outcome: 'reversed',
      settledAt: event.time,
      reasonBody: event.texts.reason,
    }),
});

export const stageConfirmed = defineKind({
  name: 'stage.confirmed',
  facts: z.object({ stage: number, motion: id }),
  project: (db, event) =>
    change(db, event, { outcome: 'permanent', settledAt: event.time, motionId: event.data.motion }),
});

export const stageKinds = [stageDrafted, stageBegun, stageReversed, stageConfirmed];
