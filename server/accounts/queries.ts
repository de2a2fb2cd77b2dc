import { z } from 'zod';
import { ROLES, type Nature, type Tenure } from '@/lib/access/roles';
import { textOr } from '@/lib/bodies/text';
import { notFound } from '@/lib/refusal';
import { id, pageOf, paging } from '@/lib/schema';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { Account } from '../store/generated/sqlite/client';
import { holdersOf } from './actor';

async function describe(
  { db, bodies }: Context,
  accounts: (Account & { tenures: { role: string; until: number | null }[] })[],
) {
  const credentials = await db.credential.findMany({
    where: { account: { in: accounts.map(({ id }) => id) } },
  });
  const text = await bodies.own.texts(accounts.map(({ nameBody }) => nameBody));
  return accounts.map(({ id, revision, nature, nameBody, revoked, tenures }) => {
    const {
      handle = '',
      email = null,
      claimed = false,
    } = credentials.find(({ account }) => account === id) ?? {};
    const held = ROLES.flatMap((role) => tenures.filter((tenure) => tenure.role === role));
    return {
      ...{ id, revision, revoked, handle, email, claimed },
      nature: nature as Nature,
      name: textOr(text(nameBody), handle || 'A participant'),
      tenures: held.map(({ role, until }) => ({ role, until })) as Tenure[],
    };
  });
}

async function one(context: Context, id: string) {
  const rows = await context.db.account.findMany({ where: { id }, include: { tenures: true } });
  const [account] = await describe(context, rows);
  if (!account) throw notFound('account');
  return account;
}

export const list = query({
  summary: 'Accounts, oldest first.',
  allow: ['architect'],
  input: z.object({ ...paging, role: z.enum(ROLES).optional() }),
  async run(context, { cursor, limit, role }) {
    const rows = await context.db.account.findMany({
      where: { entry: { gt: cursor }, tenures: role && { some: { role } } },
      include: { tenures: true },
      orderBy: { entry: 'asc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ entry }) => entry);
    return { items: await describe(context, items), next };
  },
});

export const get = query({
  summary: 'One account.',
  allow: ['architect'],
  input: z.object({ account: id }),
  run: (context, { account }) => one(context, account),
});

export const me = query({
  summary: 'Who the caller is, and the roles that they hold now.',
  allow: 'signed-in',
  input: z.object({}),
  async run(context) {
    const { id, name, handle, nature } = await one(context, context.self.id);
    return { id, name, handle, nature, roles: context.self.roles };
  },
});

export const holders = query({
  summary: 'Who holds a public role now.',
  allow: 'anyone',
  input: z.object({ role: z.enum(ROLES).exclude(['participant']) }),
  run: (context, { role }) => holdersOf(context, role),
});
