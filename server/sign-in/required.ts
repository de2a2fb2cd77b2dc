import type { Actor } from '@/lib/access/permission';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import type { Reader } from '../store/types';

/** Whether someone can read restricted records or approve, by whatever right. */
const isEntrusted = (actor: Actor) => holdsAny(actor, AUTHORIZED);

export async function needsSecondFactor(db: Reader, actor: Actor): Promise<boolean> {
  if (!isEntrusted(actor)) return false;
  const where = { id: 1 };
  const rule = await db.secondFactorRule.findUnique({ where });
  return rule?.required ?? !(await db.settings.findUniqueOrThrow({ where })).example;
}

/**
 * Whether a token that this actor makes now has more than a password behind it. Whoever has a
 * second factor, or needs one, could not have come this far without it. The host needs none.
 */
export async function vouches(db: Reader, actor: Actor | null): Promise<boolean> {
  if (!actor || (await needsSecondFactor(db, actor))) return true;
  const where = { account: actor.id, totpSeed: { not: null } };
  return (await db.credential.count({ where })) > 0;
}
