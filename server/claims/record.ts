// Reading a claim's course, and adding a step to it with all that the step sets off.
import { awaited, courseOf, openTrial, unsealedIn, type Course } from '@/lib/claims/course';
import { LADDER } from '@/lib/claims/ladder';
import { bodiesOf, FIGURES, partsOf } from '@/lib/claims/steps';
import type { FactsOf, StepName, TextsOf } from '@/lib/claims/steps';
import type { Bar } from '@/lib/claims/turns';
import { notFound, refuse } from '@/lib/refusal';
import { id, prose, revision } from '@/lib/schema';
import { inAudience } from '../review/candidates';
import { offerMore } from '../review/offer-more';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import type { Prisma } from '../store/generated/sqlite/client';
import { stepKinds, stepOf } from './kinds';

export type Claim = Course & { id: string };

export const consolePath = (number: number) => `/console/claims/${number}`;

export const claimNumber = revision.describe('The number of the claim.');
export const onClaim = { relayFor: id.optional(), claim: claimNumber };
export const byMember = { allow: ['member'], relay: ['architect'], does: 'record' } as const;
export const passage = prose(10_000);

export async function findClaims(
  { db }: Context,
  args: Pick<Prisma.ClaimFindManyArgs, 'where' | 'orderBy' | 'take'>,
): Promise<Claim[]> {
  const rows = await db.claim.findMany({
    ...args,
    include: { steps: { orderBy: { entry: 'asc' } } },
  });
  return rows.map(({ id, steps }) => ({ id, ...courseOf(steps.map(stepOf)) }));
}

export async function findClaim(context: Context, where: { number: number } | { id: string }) {
  const [claim] = await findClaims(context, { where });
  if (!claim) throw notFound('claim');
  return claim;
}

export function refuseIf(bar: Bar | null): void {
  if (bar) throw refuse(...bar);
}

export function addStep<Name extends StepName>(
  act: Act,
  claim: { id: string },
  name: Name,
  data: FactsOf<Name>,
  texts: TextsOf<Name> = {},
): void {
  act.append(stepKinds[name], { claim: claim.id, ...data }, texts);
}

export function decide(
  act: Act,
  claim: { id: string },
  by: FactsOf<'decided'>['by'],
  review?: number,
): void {
  addStep(act, claim, 'decided', { ladder: LADDER, by, review });
}

async function reloaded(act: Act, { id }: { id: string }) {
  await act.settle();
  return findClaim(act, { id });
}

/**
 * Every command that adds a step ends here. The last take ends the blind round and the last vote
 * brings the verdict; what is no longer sealed goes, with the new texts, to the next review.
 */
export async function carryOn(act: Act, stepped: { id: string }) {
  const before = await reloaded(act, stepped);
  const trial = openTrial(before);
  const endsBlind = trial?.stage === 'blind' && awaited(before, trial, 'judged').length === 0;
  const endsVote = trial?.stage === 'vote' && awaited(before, trial, 'voted').length === 0;
  if (endsBlind) addStep(act, before, 'unblinded', {});
  if (endsVote) decide(act, before, 'trial');
  const claim = endsBlind || endsVote ? await reloaded(act, stepped) : before;

  const parts = unsealedIn(claim).flatMap(partsOf);
  const stillSealed = (figures: boolean) =>
    inAudience(
      act,
      parts.filter(({ name }) => FIGURES.includes(name) === figures).map(({ body }) => body),
      'sealed',
    );
  const [figures, words] = [await stillSealed(true), await stillSealed(false)];
  const made = new Set(act.events.map(({ index }) => index));
  const added = bodiesOf(claim.steps.filter(({ entry }) => made.has(entry)));
  const fresh = await inAudience(act, added, 'review');
  await act.move(figures, 'public', 'reveal');
  await act.move(words, 'review', 'reveal');
  await offerMore(act, 'claim', claim.id, [...words, ...fresh]);

  const { rung, state } = claim.standing;
  return { claim: claim.number, rung, state, stage: openTrial(claim)?.stage ?? null };
}
