// How far one sign-in has got, and so what it may do.
import { signInFirst } from '@/lib/access/permission';
import { FRESH_MINUTES, type Owed } from '@/lib/access/sign-in';
import { refuse } from '@/lib/refusal';
import { actorFor } from '../accounts/actor';
import type { Credential } from '../store/generated/sqlite/client';
import type { Reader } from '../store/types';
import { needsSecondFactor } from './required';

export async function findSignIn(db: Reader, id: string, now: number) {
  const row = await db.signIn.findUnique({ where: { id } });
  if (!row || now >= row.until) return null;
  const [credential, actor] = await Promise.all([
    db.credential.findUnique({ where: { account: row.account } }),
    actorFor(db, row.account, 'console', now),
  ]);
  if (credential?.version !== row.version || !actor) return null;
  let owes: Owed | null = null;
  if (!row.coded && credential.totpSeed) owes = 'code';
  else if (!row.coded && (await needsSecondFactor(db, actor, now))) owes = 'authenticator';
  return { row, credential, actor, owes, fresh: now < row.provedAt + FRESH_MINUTES * 60 };
}

/** An account of the example may have no password, authenticator or provider to confirm with. */
export const mustConfirm = ({ fresh, credential }: { fresh: boolean; credential: Credential }) =>
  !fresh && (credential.password ?? credential.totpSeed ?? credential.identity) !== null;

export async function requireConfirmed(db: Reader, id: string, now: number): Promise<void> {
  if (!mustConfirm(await signedIn(db, id, now))) return;
  // Not 403, which would put a member's refused act on the record.
  throw stale('Confirm that it is you, under Your account, and send this again.', 401);
}

const stale = (next: string, status: 401 | 403) =>
  refuse(
    'sign-in.stale',
    `It is more than ${FRESH_MINUTES} minutes since you showed who you are.`,
    next,
    { status },
  );

export const unfinished = (owes: Owed) =>
  refuse(
    `access.${owes}`,
    owes === 'code'
      ? 'This sign-in still needs a code from your authenticator.'
      : 'Your role needs a second factor, and you have none yet.',
    'Load the page again to finish signing in.',
    { status: 401 },
  );

interface Needs {
  /** What it may still owe. */
  owing?: Owed;
  /** For a change that would let whoever found an open browser keep the account. */
  fresh?: boolean;
}

export async function signedIn(db: Reader, id: string, now: number, { owing, fresh }: Needs = {}) {
  const found = await findSignIn(db, id, now);
  if (!found) throw signInFirst();
  if (found.owes && found.owes !== owing) throw unfinished(found.owes);
  if (fresh && !found.fresh) throw stale('Load the page again, and confirm that it is you.', 403);
  return found;
}
