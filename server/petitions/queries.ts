import { z } from 'zod';
import { lateAt, type Outcome, type Petition } from '@/lib/petitions/petition';
import { pageOf, paging, revision } from '@/lib/schema';
import { accountNames, byline } from '../accounts/actor';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { searchable } from '../search/searchable';
import type { Petition as Row } from '../store/generated/sqlite/client';
import { findPetition } from './commands';

async function describe(context: Context, rows: Row[]): Promise<Petition[]> {
  const [name, text] = await Promise.all([
    accountNames(
      context,
      rows.flatMap(({ actor, relayedBy, answeredBy }) => [actor, relayedBy, answeredBy]),
    ),
    context.bodies.raised.texts(
      rows.flatMap(({ titleBody, textBody, answerBody }) => [titleBody, textBody, answerBody]),
    ),
  ]);
  return rows.map(({ id, number, time, answeredAt, heldSince: since, ...row }) => ({
    ...{ id, number, time, title: text(row.titleBody), text: text(row.textBody) },
    by: byline(name, row.actor, row.relayedBy),
    answer:
      answeredAt === null
        ? null
        : {
            ...{ time: answeredAt, by: name(row.answeredBy), text: text(row.answerBody) },
            outcome: row.outcome as Outcome,
          },
    overdue: answeredAt === null && context.reached(lateAt(time)),
    held: since === null ? null : { since, overdue: context.reached(lateAt(since)) },
  }));
}

export const list = query({
  summary: 'Petitions, newest first, each with its answer or the lack of one.',
  allow: 'anyone',
  http: { path: '/petitions' },
  input: z.object(paging),
  async run(context, { cursor, limit }) {
    const rows = await context.db.petition.findMany({
      where: { number: { lt: cursor } },
      orderBy: { number: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ number }) => number);
    const unanswered = await context.db.petition.count({ where: { answeredAt: null } });
    return { items: await describe(context, items), next, unanswered };
  },
});

export const get = query({
  summary: 'One petition, with its answer or the lack of one.',
  allow: 'anyone',
  input: z.object({ number: revision }),
  run: async (context, { number }) =>
    (await describe(context, [await findPetition(context, { number })]))[0] as Petition,
});

export const findablePetitions = async (context: Context) =>
  searchable(
    context,
    'Petitions',
    (await context.db.petition.findMany()).map(({ number, titleBody, textBody, answerBody }) => ({
      href: `/petitions/${number}`,
      label: `Petition ${number}`,
      title: titleBody,
      bodies: [textBody, answerBody],
    })),
  );
