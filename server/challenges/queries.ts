import { z } from 'zod';
import type { Challenge, ChallengeStep, FullChallenge } from '@/lib/challenges/challenge';
import { findMarks } from '@/lib/redaction/marks';
import { refuse } from '@/lib/refusal';
import { pageOf, paging, revision } from '@/lib/schema';
import { accountNames, byline } from '../accounts/actor';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { searchable } from '../search/searchable';
import { motionLinks } from '../status/motions';
import { featureName } from './commands';
import { about, findChallenge, findChallenges, type Standing } from './standing';

async function describe(context: Context, rows: Standing[]): Promise<Challenge[]> {
  const [name, text] = await Promise.all([
    accountNames(
      context,
      rows.flatMap(({ actor, relayedBy }) => [actor, relayedBy]),
    ),
    context.bodies.raised.texts(rows.flatMap((row) => [row.featureBody, row.approvalBody])),
  ]);
  return rows.map(({ id, number, revision, time, state, suspended, suspensionEnds, ...row }) => ({
    ...{ id, number, revision, time, state, suspended, suspensionEnds },
    account: row.actor,
    by: byline(name, row.actor, row.relayedBy),
    feature: text(row.featureBody),
    approval: text(row.approvalBody),
  }));
}

export const list = query({
  summary: 'Challenges to features, newest first.',
  allow: 'anyone',
  http: { path: '/challenges' },
  input: z.object(paging),
  async run(context, { cursor, limit }) {
    const rows = await findChallenges(context, { number: { lt: cursor } }, limit + 1);
    const { items, next } = pageOf(rows, limit, ({ number }) => number);
    return { items: await describe(context, items), next };
  },
});

/** "Not suspended" could be wrong while a suspended feature's name cannot be read. */
async function checkNamed({ bodies }: Context, suspended: Standing[]): Promise<void> {
  const text = await bodies.public.texts(suspended.map(({ featureBody }) => featureBody));
  const unnamed = suspended.find(({ featureBody }) => {
    const name = text(featureBody);
    return name.state !== 'shown' || findMarks(name.text).length > 0;
  });
  if (!unnamed) return;
  throw refuse(
    'challenges.unnamed',
    `Challenge ${unnamed.number} suspends a feature whose name is withdrawn or redacted, and it may be this one.`,
    'Ask the architect before running it.',
  );
}

export const suspensions = query({
  summary: 'The features that are suspended now. Whatever runs a feature asks this first.',
  allow: 'anyone',
  http: { path: '/suspensions' },
  input: z.object({
    feature: featureName
      .optional()
      .describe('Only this one. Case, spaces and punctuation do not count.'),
  }),
  async run(context, { feature }) {
    const rows = await findChallenges(context, { until: { gt: context.now } });
    const suspended = rows.filter(({ suspended }) => suspended);
    const wanted = feature ? await about(context, feature, suspended) : suspended;
    if (wanted.length === 0) await checkNamed(context, suspended);
    return { suspended: wanted.length > 0, items: await describe(context, wanted) };
  },
});

export const get = query({
  summary: 'One challenge to a feature, with every step taken on it.',
  allow: 'anyone',
  input: z.object({ number: revision }),
  async run(context, { number }): Promise<FullChallenge> {
    const row = await findChallenge(context, { number });
    const steps = await context.db.featureChallengeStep.findMany({
      where: { challengeId: row.id },
      orderBy: { entry: 'asc' },
    });
    const [[challenge], name, text, motions] = await Promise.all([
      describe(context, [row]),
      accountNames(
        context,
        steps.flatMap(({ actor, relayedBy }) => [actor, relayedBy]),
      ),
      context.bodies.raised.texts(steps.map(({ reasonBody }) => reasonBody)),
      motionLinks(context, { id: row.motionId ?? '' }),
    ]);
    return {
      ...(challenge as Challenge),
      motionId: row.motionId,
      motion: motions.get(row.motionId ?? '') ?? null,
      steps: steps.map(({ entry, time, step, actor, relayedBy, until, reasonBody }) => ({
        ...{ entry, time, until, reason: text(reasonBody) },
        step: step as ChallengeStep,
        by: byline(name, actor, relayedBy),
      })),
    };
  },
});

export async function findableChallenges(context: Context) {
  const rows = await context.db.featureChallenge.findMany({ include: { steps: true } });
  return searchable(
    context,
    'Feature challenges',
    rows.map(({ number, featureBody, approvalBody, steps }) => ({
      href: `/challenges/${number}`,
      label: `Feature challenge ${number}`,
      title: featureBody,
      bodies: [approvalBody, ...steps.map(({ reasonBody }) => reasonBody)],
    })),
  );
}
