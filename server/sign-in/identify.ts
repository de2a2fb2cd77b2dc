import type { Actor } from '@/lib/access/permission';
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
