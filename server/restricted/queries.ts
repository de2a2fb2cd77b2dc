import { z } from 'zod';
import { AUTHORIZED } from '@/lib/access/roles';
import { notFound } from '@/lib/refusal';
import { standingOf } from '@/lib/restricted/deadline';
import type { FullStub, RestrictedStep, Stub, StubState } from '@/lib/restricted/stub';
import { id, pageOf, paging, revision } from '@/lib/schema';
import { views } from '../access-log/subject';
import type { TextOf } from '../bodies/way';
import { pendingCandidates } from '../review/candidates';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { RestrictedRecord } from '../store/generated/sqlite/client';
import { findRecord } from './commands';

export function stateOf(context: Context, record: RestrictedRecord): StubState {
  if (record.state === 'protected') return 'protected';
  if (record.state === 'restricted') return standingOf(record, (time) => context.reached(time));
  return record.releasedBody === record.detailsBody ? 'released' : 'released-in-part';
}

function stubOf(context: Context, record: RestrictedRecord, text: TextOf): Stub {
  const { id, number, revision, restrictedAt, resolvedAt, fixedAt } = record;
  return {
    ...{ id, number, revision, restrictedAt, resolvedAt, fixedAt },
    title: text(record.titleBody),
    reason: text(record.reasonBody),
    state: stateOf(context, record),
    deadline: record.dueAt,
    commitment: record.detailsBody,
  };
}

export const list = query({
  summary: 'The public stubs of restricted records, newest first.',
  allow: 'anyone',
  http: { path: '/restricted' },
  input: z.object(paging),
  async run(context, { cursor, limit }) {
    const rows = await context.db.restrictedRecord.findMany({
      where: { number: { lt: cursor } },
      orderBy: { number: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ number }) => number);
    const text = await context.bodies.public.texts(
      items.flatMap(({ titleBody, reasonBody }) => [titleBody, reasonBody]),
    );
    return { items: items.map((record) => stubOf(context, record, text)), next };
  },
});

export const get = query({
  summary: 'One stub, with its history and whatever has been released.',
  allow: 'anyone',
  input: z.object({ number: revision }),
  async run(context, { number }): Promise<FullStub> {
    const { db, bodies } = context;
    const record = await db.restrictedRecord.findUnique({
      where: { number },
      include: { steps: { orderBy: { entry: 'asc' } } },
    });
    if (!record) throw notFound('restricted record');
    const { titleBody, reasonBody, releasedBody, detailsBody, steps } = record;
    const text = await bodies.public.texts([
      titleBody,
      reasonBody,
      releasedBody,
      ...steps.map((step) => step.reasonBody),
    ]);
    return {
      ...stubOf(context, record, text),
      steps: steps.map(({ entry, time, step, until, reasonBody }) => ({
        entry,
        time,
        until,
        step: step as RestrictedStep,
        reason: text(reasonBody),
      })),
      release: releasedBody
        ? { text: text(releasedBody), salt: await bodies.provingSalt(detailsBody) }
        : null,
    };
  },
});

export const releaseWaiting = query({
  summary: 'Whether a release of a record is waiting for review.',
  allow: AUTHORIZED,
  input: z.object({ id }),
  run: async (context, { id }) => (await pendingCandidates(context, 'release', id)).length > 0,
});

export const viewsOf = query({
  summary: 'The logged views of one restricted record, newest first.',
  allow: AUTHORIZED,
  http: { path: '/restricted/:id/views' },
  input: z.object({ id, ...paging }),
  async run(context, { id, ...page }) {
    await findRecord(context, id);
    const { total, next, items } = await views(context, { ...page, target: id });
    return {
      total,
      next,
      items: items.map(({ entry, time, who, purpose }) => ({
        entry,
        time,
        who,
        purpose: purpose.state === 'shown' ? purpose.text : null,
      })),
    };
  },
});
