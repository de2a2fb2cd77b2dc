import { z } from 'zod';
import { rolesAt, type Nature, type Role, type Tenure } from '@/lib/access/roles';
import { badField } from '@/lib/refusal';
import { findAccount } from '../accounts/account';
import { accountNames, type Holder } from '../accounts/actor';
import { accountSet } from '../accounts/kinds';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { heldAt } from './history';

/** The accounts that act in public now. Naming any other would tell that a participant exists. */
const acting = ({ now }: Context) => ({
  tenures: { some: { role: { not: 'participant' }, OR: heldAt(now).OR } },
});

/** An account to which a seat or a grant can be given: one whose name is public already. */
export async function findHolder(act: Act, id: string) {
  const exists = await act.db.account.count({ where: { id, revoked: false } });
  const account = exists > 0 ? await findAccount(act, id) : null;
  if (account?.isPublic) return account;
  throw badField('offices.holder', 'holder', 'Choose an account that has a public role.');
}

/** Roles change by the one kind of entry that gives them, which is also what `verify` goes by. */
export async function changeRoles(act: Act, id: string, lose: Role[], gain: Tenure[] = []) {
  const { nature, nameBody, ...account } = await findAccount(act, id);
  const had = account.tenures as Tenure[];
  const gone = ['participant', ...lose, ...gain.map(({ role }) => role)];
  const held = rolesAt(had, act.now);
  const kept = had
    .filter(({ role }) => held.includes(role) && !gone.includes(role))
    .map(({ role, until }) => ({ role, until }));
  const tenures = [...kept, ...gain];
  act.append(accountSet, { id, nature, scope: 'office', tenures }, { name: nameBody });
}

const MOST = 1000;

export const candidates = query({
  summary: 'The accounts to which a seat or a grant can be given.',
  allow: 'signed-in',
  input: z.object({}),
  async run(context): Promise<Holder[]> {
    const accounts = await context.db.account.findMany({
      // Whoever has left an office can be offered one again.
      where: { revoked: false, OR: [acting(context), { id: { in: await pastHolders(context) } }] },
      orderBy: { entry: 'asc' },
      take: MOST,
    });
    const name = await accountNames(
      context,
      accounts.map(({ id }) => id),
    );
    return accounts.map(({ id, nature }) => ({ id, name: name(id), nature: nature as Nature }));
  },
});

async function pastHolders({ db }: Context): Promise<string[]> {
  const rows = await db.officeTenure.findMany({ orderBy: { serial: 'desc' }, take: MOST / 2 });
  return rows.map(({ holder }) => holder);
}
