import { z } from 'zod';
import { stateOf, type GrantType, type GrantView } from '@/lib/grants/grant';
import { LENT, operationsOf, scopesIn } from '@/lib/grants/scopes';
import { notFound } from '@/lib/refusal';
import { pageOf, paging, revision } from '@/lib/schema';
import { accountNames, byline } from '../accounts/actor';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { Grant, Prisma } from '../store/generated/sqlite/client';
import { grantsOf } from './lending';

async function describe(
  context: Context,
  rows: (Grant & { parent: Grant | null })[],
): Promise<GrantView[]> {
  const [name, text] = await Promise.all([
    accountNames(
      context,
      rows.flatMap((row) => [
        ...[row.holder, row.issuer, row.issueRelayer],
        ...[row.revoker, row.revokeRelayer, row.stopChecker, row.stopRelayer],
      ]),
    ),
    context.bodies.public.texts(
      rows.flatMap((row) => [row.purposeBody, row.reasonBody, row.evidenceBody]),
    ),
  ]);
  return rows.map((row) => {
    const { number, time, until, uses, used, leasable, stage, parent, revokedAt, stoppedAt } = row;
    const revoker = byline(name, row.revoker, row.revokeRelayer);
    const checker = byline(name, row.stopChecker, row.stopRelayer);
    return {
      ...{ number, time, until, uses, used, leasable, stage },
      type: row.type as GrantType,
      state: stateOf(row, (time) => context.reached(time)),
      holder: { id: row.holder, name: name(row.holder) },
      by: byline(name, row.issuer, row.issueRelayer),
      parent: parent && { number: parent.number, holder: parent.holder },
      scopes: scopesIn(row.scopes),
      purpose: text(row.purposeBody),
      revoked:
        revokedAt === null ? null : { time: revokedAt, by: revoker, reason: text(row.reasonBody) },
      stopped:
        stoppedAt === null
          ? null
          : { time: stoppedAt, by: checker, evidence: text(row.evidenceBody) },
    };
  });
}

const rowsOf = ({ db }: Context, where: Prisma.GrantWhereInput, take: number) =>
  db.grant.findMany({ where, include: { parent: true }, orderBy: { number: 'desc' }, take });

export const list = query({
  summary: 'Grants, leases and times of continuity, newest first.',
  allow: 'anyone',
  input: z.object({ ...paging, parent: revision.optional().describe('Only this grant’s leases.') }),
  async run(context, { cursor, limit, parent }) {
    const rows = await rowsOf(context, { number: { lt: cursor }, parentNumber: parent }, limit + 1);
    const { items, next } = pageOf(rows, limit, ({ number }) => number);
    return { items: await describe(context, items), next };
  },
});

export const get = query({
  summary: 'One grant, with a page of the commands that were run under it, newest first.',
  allow: 'anyone',
  input: z.object({ grant: revision, ...paging }),
  async run(context, { grant: number, cursor, limit }) {
    const [grant] = await describe(context, await rowsOf(context, { number }, 1));
    if (!grant) throw notFound('grant');
    const rows = await context.db.grantUse.findMany({
      where: { number, entry: { lt: cursor } },
      orderBy: { entry: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ entry }) => entry);
    const name = await accountNames(context, [
      grant.holder.id,
      ...items.map(({ relayedBy }) => relayedBy),
    ]);
    const acts = items.map(({ first, time, operation, relayedBy }) => ({
      ...{ entry: first, time, operation },
      by: byline(name, grant.holder.id, relayedBy),
    }));
    return { ...grant, acts, next };
  },
});

export const mine = query({
  summary:
    'The caller’s grants, those that ended lately too, and the operations that they lend now.',
  allow: 'signed-in',
  input: z.object({}),
  async run(context) {
    const items = await describe(context, await grantsOf(context.db, context.self.id, context.now));
    const scopes = items.flatMap(({ state, scopes }) => (state === 'in-force' ? scopes : []));
    return {
      items,
      operations: [...new Set(scopes.flatMap(operationsOf))],
      sections: [...new Set(scopes.flatMap((scope) => LENT[scope].sections))],
    };
  },
});

export const models = query({
  summary: 'The models whose grants let them run a command now, for whoever would relay it.',
  allow: ['architect'],
  input: z.object({ operation: z.string().max(80) }),
  async run(context, { operation }) {
    const rows = await rowsOf(context, { revokedAt: null, until: { gt: context.now } }, 200);
    const holders = (await describe(context, rows))
      .filter(({ state }) => state === 'in-force')
      .filter(({ scopes }) => scopes.flatMap(operationsOf).includes(operation))
      .map(({ holder }) => holder);
    const where = { nature: 'model', id: { in: holders.map(({ id }) => id) } };
    const accounts = await context.db.account.findMany({ where, orderBy: { entry: 'asc' } });
    return accounts.flatMap(({ id }) => holders.find((holder) => holder.id === id) ?? []);
  },
});
