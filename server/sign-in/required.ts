import type { Actor } from '@/lib/access/permission';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import type { Reader } from '../store/types';

/**
 * Whether someone can read restricted records, approve, or act for the architect. A successor
 * counts from their naming, since stepping in takes nobody's consent.
 */
async function isEntrusted(db: Reader, actor: Actor, now: number): Promise<boolean> {
  if (holdsAny(actor, AUTHORIZED)) return true;
  if (actor.nature !== 'person') return false;
  const holder = actor.id;
  const acting = { holder, type: 'continuity', revokedAt: null, until: { gt: now } };
  const naming = await db.successor.findUnique({ where: { holder } });
  return naming !== null && (naming.named || (await db.grant.count({ where: acting })) > 0);
}

export async function needsSecondFactor(db: Reader, actor: Actor, now: number): Promise<boolean> {
  if (!(await isEntrusted(db, actor, now))) return false;
  const where = { id: 1 };
  const rule = await db.secondFactorRule.findUnique({ where });
  return rule?.required ?? !(await db.settings.findUniqueOrThrow({ where })).example;
}

/**
 * Whether a token that this actor makes now has more than a password behind it. Whoever has a
 * second factor, or needs one, could not have come this far without it. The host needs none.
 */
export async function vouches(db: Reader, actor: Actor | null, now: number): Promise<boolean> {
  if (!actor || (await needsSecondFactor(db, actor, now))) return true;
  const where = { account: actor.id, totpSeed: { not: null } };
  return (await db.credential.count({ where })) > 0;
}
