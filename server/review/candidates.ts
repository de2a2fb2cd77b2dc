import { isPower, type Power } from '@/lib/access/powers';
import type { Audience } from '@/lib/bodies/audience';
import type { Commitment } from '@/lib/log/entry';
import type { Refusal } from '@/lib/refusal';
import { newId } from '../ids';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import type { Prisma } from '../store/generated/sqlite/client';
import { listIn } from '../store/lists';
import { candidateDropped, candidateOffered } from './kinds';
import type { Candidate, Reviewable } from './reviewable';

export async function findCandidates(
  { db }: Context,
  where: Prisma.CandidateWhereInput,
): Promise<(Candidate & { entry: number; review: number | null })[]> {
  const rows = await db.candidate.findMany({ where, orderBy: { entry: 'asc' } });
  return rows.map((row) => ({ ...row, bodies: listIn(row.bodies) }));
}

/** What waits to be published, oldest first. */
export const pendingCandidates = (context: Context, subject?: string, target?: string) =>
  findCandidates(context, { state: 'pending', subject, target });

export function reviewableOf(
  { hooks }: Context,
  { subject }: Pick<Candidate, 'subject'>,
): Reviewable {
  const reviewable = hooks.reviewables.find((one) => one.subject === subject);
  if (!reviewable) throw new Error(`Nothing reviews the subject ${subject}.`);
  return reviewable;
}

/** Why a candidate cannot be published just now, if an emergency or a lockdown holds it back. */
export async function barsOn(context: Context, candidates: Candidate[]) {
  const asked = new Map<Power, Refusal | null>();
  const bars = new Map<string, Refusal>();
  for (const candidate of candidates) {
    const { does = 'release' } = reviewableOf(context, candidate);
    const effect = typeof does === 'string' ? does : await does(context, candidate);
    if (!isPower(effect)) continue;
    if (!asked.has(effect)) asked.set(effect, await context.hooks.bar(context, effect));
    const bar = asked.get(effect);
    if (bar) bars.set(candidate.id, bar);
  }
  return bars;
}

export async function inAudience(act: Act, bodies: Commitment[], audience: Audience) {
  const info = await act.bodies.info(bodies);
  return bodies.filter((body) => info.get(body)?.audience === audience);
}

/** A draft that will never be published may hold what its successor redacts. */
async function putAway(act: Act, bodies: Commitment[]) {
  await act.move(await inAudience(act, bodies, 'review'), 'restricted', 'restriction');
}

/**
 * Puts bodies in the queue for the next review, in place of any candidate for the same target.
 * They must have the `review` audience: that is what the review makes public.
 */
export async function offer(
  act: Act,
  subject: string,
  target: string,
  bodies: Commitment[],
): Promise<string> {
  const [earlier] = await pendingCandidates(act, subject, target);
  const id = newId();
  act.append(candidateOffered, { id, subject, target, bodies, replaces: earlier?.id }, {});
  const kept = new Set(bodies);
  await putAway(act, earlier?.bodies.filter((body) => !kept.has(body)) ?? []);
  return id;
}

export async function drop(act: Act, candidate: Candidate): Promise<void> {
  act.append(candidateDropped, { id: candidate.id }, {});
  await putAway(act, candidate.bodies);
  await reviewableOf(act, candidate).dropped?.(act, candidate);
}
