// The runner's part: a grant lends one role for one operation, and each command spends a use.
import { isPermitted, type Actor, type Permission } from '@/lib/access/permission';
import { holdsAny } from '@/lib/access/roles';
import { grantName, STATE_WORDS, stateOf } from '@/lib/grants/grant';
import { isLendable, roleLent, scopesIn } from '@/lib/grants/scopes';
import { refuse } from '@/lib/refusal';
import { DAY } from '@/lib/time';
import type { Act } from '../runner/act';
import type { Reader } from '../store/types';
import { grantUsed } from './kinds';

/** For this long after its expiry, a refusal still names the grant that has ended. */
const REMEMBERED = 30 * DAY;

/** An account's grants, those that ended lately too. The one that expires first is spent first. */
export async function grantsOf(db: Reader, holder: string, now: number) {
  const rows = await db.grant.findMany({
    where: { holder, until: { gt: now - REMEMBERED } },
    include: { parent: true },
    orderBy: [{ until: 'asc' }, { number: 'asc' }],
  });
  return rows.map((row) => ({ ...row, state: stateOf(row, (time) => now >= time) }));
}

type Held = Awaited<ReturnType<typeof grantsOf>>;

function loans(grants: Held, permission: Permission, actor: Actor) {
  return grants.flatMap((grant) => {
    const role = roleLent(scopesIn(grant.scopes), permission, actor);
    return role
      ? { grant, as: { ...actor, roles: [...actor.roles, role], under: grant.number } }
      : [];
  });
}

const inForce = ({ grant }: { grant: Held[number] }) => grant.state === 'in-force';

/** The actor as they stand for this one operation. Whoever has the role costs no query. */
export async function withGrants(db: Reader, permission: Permission, actor: Actor, now: number) {
  const { allow } = permission;
  if (typeof allow === 'string' || holdsAny(actor, allow) || !isLendable(permission)) return actor;
  const found = loans(await grantsOf(db, actor.id, now), permission, actor);
  const [loan, last] = [found.find(inForce), found.at(-1)?.grant];
  if (loan || !last) return loan?.as ?? actor;
  throw refuse(
    'access.grant-ended',
    `${grantName(last)}, which allowed this, is ${STATE_WORDS[last.state]}.`,
    'Stop this work, or ask the architect for a new grant.',
    { status: 403 },
  );
}

/** Tells of any operation whether the actor may run it, by a role or under a grant. */
export async function permissionsOf(db: Reader, actor: Actor | null, now: number) {
  const grants = actor ? await grantsOf(db, actor.id, now) : [];
  return (permission: Permission) =>
    isPermitted(permission, actor) ||
    isPermitted(permission, (actor && loans(grants, permission, actor).find(inForce)?.as) ?? null);
}

/** Called once a command has returned, under the write lock, so a refusal spends nothing. */
export function spendUse(act: Act, operation: string): void {
  const grant = act.actor?.under;
  if (grant) act.append(grantUsed, { grant, operation, entries: act.events.length }, {});
}
