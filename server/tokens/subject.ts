import { z } from 'zod';
import { isPermitted } from '@/lib/access/permission';
import { holdsAny } from '@/lib/access/roles';
import { areaOf, tokenDays } from '@/lib/access/scopes';
import { badField, notFound, refuse } from '@/lib/refusal';
import { id, line, pageOf, paging } from '@/lib/schema';
import { factsAbout, findAccount } from '../accounts/account';
import { accountNames } from '../accounts/actor';
import { issueToken } from '../accounts/passes';
import { defineKind } from '../log/kind';
import type { Context } from '../runner/context';
import { command, query } from '../runner/operation';
import type { Subject } from '../runner/subject';
import { listIn } from '../store/lists';

const tokenRevoked = defineKind({
  name: 'pass.revoked',
  facts: z.object({ id, account: id }),
  project: null,
});

/** The accounts, besides their own, whose tokens the caller looks after. */
async function inTheCareOf({ db, self }: Context): Promise<string[]> {
  if (!holdsAny(self, ['architect'])) return [];
  const where = { nature: { not: 'person' }, revoked: false };
  return (await db.account.findMany({ where, orderBy: { entry: 'asc' } })).map(({ id }) => id);
}

/** The areas in which a token could ever be needed. */
function areasOf({ hooks }: Context): string[] {
  const guarded = Object.entries(hooks.operations).filter(
    ([, operation]) =>
      !operation.inPerson && !isPermitted(operation, null) && operation.allow.length > 0,
  );
  return [...new Set(guarded.map(([name]) => areaOf(name)))]
    .filter((area) => area !== 'api')
    .sort();
}

const create = command({
  summary: 'Makes a token for the caller or, for the architect, for a model or a service.',
  does: 'grant',
  allow: 'signed-in',
  inPerson: true,
  input: z.object({
    account: id.optional(),
    label: line(80),
    days: tokenDays,
    access: z.enum(['read', 'write', 'both']),
    areas: z.array(z.string()).default([]).describe('None means all.'),
  }),
  async run(act, { account = act.self.id, access, areas, ...terms }) {
    if (account !== act.self.id && !(await inTheCareOf(act)).includes(account)) {
      throw refuse(
        'tokens.own',
        'People make their own tokens, and only the architect makes them for models and services.',
        'Choose your own account.',
        { status: 403 },
      );
    }
    if (areas.some((area) => !areasOf(act).includes(area)))
      throw badField('input', 'areas', 'Choose among those listed.');
    const ways = access === 'both' ? ['read', 'write'] : [access];
    const scopes = (areas.length > 0 ? areas : ['*']).flatMap((area) =>
      ways.map((way) => `${area}:${way}`),
    );
    const { facts } = await findAccount(act, account);
    // The name of that area would tell that its holder takes part in sessions.
    const isPrivate = account === act.self.id && holdsAny(act.self, ['participant']);
    const standing = { id: account, facts: isPrivate ? factsAbout(account, false) : facts };
    return { token: issueToken(act, standing, { ...terms, scopes }) };
  },
});

const revoke = command({
  summary: 'Ends a token at once.',
  does: 'protect',
  allow: 'signed-in',
  input: z.object({ id }),
  async run(act, { id }) {
    const account = { in: [act.self.id, ...(await inTheCareOf(act))] };
    const pass = await act.db.pass.findUnique({ where: { id, use: 'token', account } });
    if (!pass) throw notFound('token');
    // As public or as private as the entry that made it.
    const { kind } = await act.db.entry.findUniqueOrThrow({ where: { index: pass.entry } });
    const facts = factsAbout(pass.account, kind !== 'private');
    act.append(tokenRevoked, { id, account: pass.account }, {}, facts);
    act.write((db) => db.pass.delete({ where: { id } }));
  },
});

const list = query({
  summary: 'The tokens that the caller can revoke, newest first.',
  allow: 'signed-in',
  input: z.object({
    ...paging,
    own: z.boolean().default(false).describe('Leaves out those of models and services.'),
  }),
  async run(context, { cursor, limit, own }) {
    const { db, self, now } = context;
    const others = own ? [] : await inTheCareOf(context);
    const where = {
      use: 'token',
      account: { in: [self.id, ...others] },
      until: { gt: now },
      entry: { lt: cursor },
    };
    const rows = await db.pass.findMany({ where, orderBy: { entry: 'desc' }, take: limit + 1 });
    const { items, next } = pageOf(rows, limit, ({ entry }) => entry);
    const name = await accountNames(context, others);
    return {
      next,
      items: items.map(({ id, account, label, scopes, until }) => ({
        id,
        label,
        until,
        scopes: listIn(scopes),
        holder: account === self.id ? null : name(account),
      })),
    };
  },
});

const choices = query({
  summary: 'For whom the caller can make a token, and the areas to which one can be limited.',
  allow: 'signed-in',
  input: z.object({}),
  async run(context) {
    const others = await inTheCareOf(context);
    const name = await accountNames(context, others);
    return { areas: areasOf(context), others: others.map((id) => ({ id, name: name(id) })) };
  },
});

export const tokensSubject = {
  kinds: [tokenRevoked],
  operations: {
    'tokens.create': create,
    'tokens.revoke': revoke,
    'tokens.list': list,
    'tokens.choices': choices,
  },
} satisfies Subject;
