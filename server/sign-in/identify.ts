import type { Actor } from '@/lib/access/permission';
import { refuse } from '@/lib/refusal';
import { actorFor } from '../accounts/actor';
import { findPass, HOST_LABEL } from '../accounts/passes';
import { listIn } from '../store/lists';
import type { Reader } from '../store/types';
import { needsSecondFactor } from './required';
import { findSignIn, unfinished } from './standing';

/** How a request says who makes it. Rights are never carried here: they are read each time. */
export type Caller =
  | null
  | 'host'
  | { token: string }
  /** A browser that is signed in to the console. */
  | { account: string; signIn: string }
  /** A person played by code on the host, such as the example's. No request can be this. */
  | { account: string; version: number };

async function byToken(db: Reader, token: string, now: number): Promise<Actor | null> {
  const pass = await findPass(db, token, 'token', now);
  const actor = pass && (await actorFor(db, pass.account, 'token', now));
  if (!actor) return null;
  // A token that is older than the column shows only by its label where it was made.
  const vouched = pass.vouched ?? pass.label === HOST_LABEL;
  if (!vouched && (await needsSecondFactor(db, actor, now))) {
    throw refuse(
      'access.token-second-factor',
      'This token was made without a second factor, which its holder’s role requires.',
      'Make a new token in the console, or on the host.',
      { status: 401 },
    );
  }
  return { ...actor, scopes: listIn(pass.scopes), until: pass.until };
}

/** Refuses a caller who still owes a second factor, so no right is ever read without it. */
export async function identify(
  db: Reader,
  caller: Exclude<Caller, 'host' | null>,
  now: number,
): Promise<Actor | null> {
  if ('token' in caller) return byToken(db, caller.token, now);
  if ('signIn' in caller) {
    const found = await findSignIn(db, caller.signIn, now);
    if (found?.owes) throw unfinished(found.owes);
    return found?.actor ?? null;
  }
  const credential = await db.credential.findUnique({
    where: { account: caller.account },
    select: { version: true },
  });
  return credential?.version === caller.version
    ? actorFor(db, caller.account, 'console', now)
    : null;
}
