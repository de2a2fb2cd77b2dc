import { z } from 'zod';
import { deadlineOf } from '@/lib/restricted/deadline';
import type { RestrictedStep } from '@/lib/restricted/stub';
import { commitment, id, time } from '@/lib/schema';
import { defineKind, type Event } from '../log/kind';
import type { RestrictedRecord } from '../store/generated/sqlite/client';
import type { Writer } from '../store/types';

export const recordRestricted = defineKind({
  name: 'restricted.created',
  facts: z.object({ id, number: z.int().min(1) }),
  texts: z.object({ title: commitment, reason: commitment, details: commitment }),
  project(db, { index, time, data, texts }) {
    const restriction = { restrictedAt: time, resolvedAt: null, fixedAt: null, extendedTo: null };
    return db.restrictedRecord.create({
      data: {
        ...{ ...data, ...restriction, revision: index, state: 'restricted' },
        dueAt: deadlineOf(restriction),
        titleBody: texts.title,
        reasonBody: texts.reason,
        detailsBody: texts.details,
      },
    });
  },
});

async function takeStep(
  db: Writer,
  step: RestrictedStep,
  event: Event<{ id: string }>,
  change: Partial<RestrictedRecord>,
) {
  const { index: entry, time, data, texts } = event;
  const where = { id: data.id };
  const record = { ...(await db.restrictedRecord.findUniqueOrThrow({ where })), ...change };
  const dueAt = record.state === 'restricted' ? deadlineOf(record) : null;
  await db.restrictedRecord.update({ where, data: { ...change, revision: entry, dueAt } });
  await db.restrictedStep.create({
    data: {
      entry,
      recordId: data.id,
      time,
      step,
      until: change.extendedTo,
      reasonBody: texts.reason,
    },
  });
}

export const incidentMarked = defineKind({
  name: 'restricted.marked',
  facts: z.object({ id, as: z.enum(['resolved', 'fixed']), at: time }),
  project(db, event) {
    const { as, at } = event.data;
    return takeStep(db, as, event, as === 'resolved' ? { resolvedAt: at } : { fixedAt: at });
  },
});

export const restrictionExtended = defineKind({
  name: 'restricted.extended',
  facts: z.object({ id, until: time }),
  texts: z.object({ reason: commitment }),
  project: (db, event) => takeStep(db, 'extended', event, { extendedTo: event.data.until }),
});

export const recordProtected = defineKind({
  name: 'restricted.protected',
  facts: z.object({ id }),
  texts: z.object({ reason: commitment }),
  project: (db, event) => takeStep(db, 'protected', event, { state: 'protected' }),
});

/** Brings in the redacted text that a release in part will publish. */
export const releaseCut = defineKind({
  name: 'restricted.cut',
  facts: z.object({ id }),
  texts: z.object({ cut: commitment }),
  project: null,
});

export const recordReleased = defineKind({
  name: 'restricted.released',
  facts: z.object({ id, review: z.int().min(1) }),
  texts: z.object({ details: commitment }),
  project: (db, event) =>
    takeStep(db, 'released', event, { state: 'released', releasedBody: event.texts.details }),
});

export const restrictedKinds = [
  recordRestricted,
  incidentMarked,
  restrictionExtended,
  recordProtected,
  releaseCut,
  recordReleased,
];
