import {
  checkPermission,
  relayed,
  signInFirst,
  type Actor,
  type Permission,
} from '@/lib/access/permission';
import { id } from '@/lib/schema';
import { actorFor } from '../accounts/actor';
import { findPass } from '../accounts/passes';
import type { Reader } from '../store/types';

/** How a request says who makes it. Rights are never carried here: they are read each time. */
export type Caller =
  | null
  | 'host'
  | { token: string }
  /** A console session, which holds while the credential keeps that version. */
  | { account: string; version: number };

export async function identify(
  db: Reader,
  caller: Exclude<Caller, 'host' | null>,
  now: number,
): Promise<Actor | null> {
  if ('token' in caller) {
    const pass = await findPass(db, caller.token, 'token', now);
    const actor = pass && (await actorFor(db, pass.account, 'token', now));
    return actor && { ...actor, scopes: pass.scopes.split(' '), until: pass.until };
  }
  const credential = await db.credential.findUnique({
    where: { account: caller.account },
    select: { version: true },
  });
  return credential?.version === caller.version
    ? actorFor(db, caller.account, 'console', now)
    : null;
}

/** The model that an input says it is relayed for. */
export function relayFor(input: unknown): string | undefined {
  const named =
    typeof input === 'object' && input !== null && 'relayFor' in input && input.relayFor;
  return named ? (id.safeParse(named).data ?? 'nobody') : undefined;
}

/** Who acts, if they may; null for the public and for the host. */
export async function authorize(
  db: Reader,
  permission: Permission,
  caller: Caller,
  model: string | undefined,
  now: number,
): Promise<Actor | null> {
  if (caller === null || caller === 'host') {
    checkPermission(permission, caller);
    return null;
  }
  let actor = await identify(db, caller, now);
  if (!actor) throw signInFirst();
  if (model !== undefined && model !== actor.id) {
    actor = relayed(permission, actor, await actorFor(db, model, actor.via, now));
  }
  checkPermission(permission, actor);
  return actor;
}
