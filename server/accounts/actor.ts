import type { Actor } from '@/lib/access/permission';
import { mayHold, rolesAt, type Nature, type Role, type Tenure } from '@/lib/access/roles';
import { textOr } from '@/lib/bodies/text';
import type { Context } from '../runner/context';
import { rowsWith } from '../store/select';
import type { Reader } from '../store/types';

export async function actorFor(
  db: Reader,
  id: string,
  via: Actor['via'],
  now: number,
): Promise<Actor | null> {
  const account = await db.account.findUnique({ where: { id }, include: { tenures: true } });
  if (!account || account.revoked) return null;
  const nature = account.nature as Nature;
  const roles = rolesAt(account.tenures as Tenure[], now).filter((role) => mayHold(nature, role));
  return { id, nature, roles, via };
}

export type NameOf = (account: string | null | undefined) => string;

/** Looks up the public names of accounts. No account is the host; a participant has no name. */
export async function accountNames(
  { db, bodies }: Context,
  ids: (string | null | undefined)[],
): Promise<NameOf> {
  const found = await rowsWith(db, 'Account', 'id', ids, { columns: ['id', 'nameBody'] });
  const nameBodies = new Map(found.map(({ id, nameBody }) => [id, nameBody]));
  const text = await bodies.public.texts(nameBodies.values());
  return (id) => (id ? textOr(text(nameBodies.get(id)), 'a name that is not public') : 'the host');
}

/** "Ada", or "Lumen, relayed by Ada": a relayed act is never shown as the member's own. */
export const byline = (name: NameOf, actor: string | null, relayedBy: string | null | undefined) =>
  relayedBy ? `${name(actor)}, relayed by ${name(relayedBy)}` : name(actor);

export interface Holder {
  id: string;
  name: string;
  nature: Nature;
}

/** Who holds a public role now, longest-standing account first. */
export async function holdersOf(
  context: Context,
  role: Exclude<Role, 'participant'>,
): Promise<Holder[]> {
  const tenures = await context.db.tenure.findMany({
    where: { role },
    include: { account: true },
    orderBy: { account: { entry: 'asc' } },
  });
  const accounts = tenures
    .filter(({ until }) => until === null || !context.reached(until))
    .map(({ account }) => account);
  const name = await accountNames(
    context,
    accounts.map(({ id }) => id),
  );
  return accounts.map(({ id, nature }) => ({ id, name: name(id), nature: nature as Nature }));
}
