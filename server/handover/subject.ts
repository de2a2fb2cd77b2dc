import { z } from 'zod';
import { pageOf, paging, revision } from '@/lib/schema';
import { wayFor } from '../offices/notes';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { Subject, Task } from '../runner/subject';
import { begin, confirm, draft, reverse, stageReviews } from './commands';
import { stageKinds } from './kinds';
import { confirmers, findStage, stageViews, trialOf } from './read';

const list = query({
  summary: 'The stages in which authority is handed over, in order, and how far each has come.',
  allow: 'anyone',
  input: z.object(paging),
  async run(context, { cursor, limit }) {
    const rows = await context.db.handoverStage.findMany({
      where: { number: { gt: cursor } },
      orderBy: { number: 'asc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ number }) => number);
    return { items: await stageViews(context, context.bodies.public, items), next };
  },
});

const get = query({
  summary: 'One stage as it is drafted, with the motions that could make it permanent.',
  allow: ['clerk', 'architect'],
  input: z.object({ stage: revision }),
  async run(context, input) {
    const stage = await findStage(context, input.stage, wayFor(context));
    return { ...stage, motions: await confirmers(context, stage) };
  },
});

async function tasks(context: Context): Promise<Task[]> {
  const where = { beganAt: { not: null }, outcome: null };
  const stage = await context.db.handoverStage.findFirst({ where });
  const trial = stage && (await trialOf(context, stage));
  if (!trial || !context.reached(trial.ends)) return [];
  return [
    {
      key: `stage ${stage.number}`,
      label: `The trial of stage ${stage.number} is over: put it to a vote, or reverse it`,
      path: `/console/handover/${stage.number}`,
      roles: ['architect'],
    },
  ];
}

export const handoverSubject = {
  kinds: stageKinds,
  operations: {
    'handover.draft': draft,
    'handover.begin': begin,
    'handover.reverse': reverse,
    'handover.confirm': confirm,
    'handover.list': list,
    'handover.get': get,
  },
  reviewables: [stageReviews],
  tasks,
} satisfies Subject;
