import { z } from 'zod';
import type { HealthRound } from '@/lib/health/scores';
import { DEFAULT_WEIGHTS, type ByPart } from '@/lib/health/weights';
import { pageOf, paging } from '@/lib/schema';
import { accountNames } from '../accounts/actor';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';

export const openRound = ({ db }: Context) =>
  db.healthRound.findFirst({ where: { closedAt: null }, include: { scores: true } });

export async function currentWeights({ db }: Context) {
  const row = await db.healthWeights.findFirst({ orderBy: { entry: 'desc' } });
  return {
    revision: row?.entry ?? 0,
    weights: row ? (JSON.parse(row.weights) as ByPart) : DEFAULT_WEIGHTS,
  };
}

export const weights = query({
  summary: 'Gives the weights with which the next round of the Member Health Index will open.',
  allow: 'anyone',
  input: z.object({}),
  run: currentWeights,
});

export const rounds = query({
  summary:
    'Lists the rounds of the Member Health Index, the latest first. Scores are sealed until a round closes.',
  allow: 'anyone',
  input: z.object(paging),
  async run(context, { cursor, limit }) {
    const rows = await context.db.healthRound.findMany({
      where: { number: { lt: cursor } },
      include: { scores: { orderBy: { place: 'asc' } } },
      orderBy: { number: 'desc' },
      take: limit + 1,
    });
    const page = pageOf(rows, limit, ({ number }) => number);
    const given = page.items.flatMap(({ scores }) => scores);
    const [name, text] = await Promise.all([
      accountNames(
        context,
        given.flatMap(({ accountId, relayedBy }) => [accountId, relayedBy]),
      ),
      context.bodies.public.texts(given.map(({ scoresBody }) => scoresBody)),
    ]);
    const items = page.items.map(({ scores, ...round }): HealthRound => ({
      ...round,
      weights: JSON.parse(round.weights) as ByPart,
      rows: scores.map(({ accountId, relayedBy, scoresBody }) => ({
        account: accountId,
        name: name(accountId),
        relayedBy: relayedBy && name(relayedBy),
        scores: text(scoresBody),
      })),
    }));
    return { items, next: page.next };
  },
});
