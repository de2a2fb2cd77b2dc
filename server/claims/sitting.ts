// Who sits in a trial, and how one begins and is cut short.
import { z } from 'zod';
import { holdsAny } from '@/lib/access/roles';
import { openTrial } from '@/lib/claims/course';
import { closingTime, recusalBar, STALLED_DAYS, struckBar } from '@/lib/claims/turns';
import { objectionName } from '@/lib/claims/words';
import { badField, refuse } from '@/lib/refusal';
import { id } from '@/lib/schema';
import { holdersOf } from '../accounts/actor';
import { command } from '../runner/operation';
import {
  addStep,
  carryOn,
  claimNumber,
  decide,
  findClaim,
  onClaim,
  passage,
  refuseIf,
} from './record';

const SEATS = ['chair', 'sceptic', 'assessor'] as const;

export const open = command({
  summary: 'Puts a claim on trial before every member who is not recused. The blind round begins.',
  does: 'record',
  allow: ['architect', 'clerk'],
  input: z.object({
    claim: claimNumber,
    chair: id.describe('The member who proposes a rung.'),
    sceptic: id.describe('The member who objects, and countersigns or holds.'),
    assessor: id.describe('The member who rules on objections and numbers. It may be the chair.'),
  }),
  async run(act, { claim: number, ...seats }) {
    const claim = await findClaim(act, { number });
    refuseIf(struckBar(claim) ?? recusalBar(claim, act.self.id));
    if (openTrial(claim))
      throw refuse(
        'claims.in-trial',
        'This claim is on trial already.',
        'Finish that trial first.',
      );
    const members = (await holdersOf(act, 'member'))
      .map(({ id }) => id)
      .filter((member) => !claim.recused.includes(member));
    const wrong = (seat: string, message: string) => badField('claims.seats', seat, message);
    for (const seat of SEATS) {
      if (!members.includes(seats[seat])) throw wrong(seat, 'Choose a member who is not recused.');
      if (seats[seat] === claim.author) throw wrong(seat, 'The author cannot judge the claim.');
    }
    if (seats.sceptic === seats.chair || seats.sceptic === seats.assessor)
      throw wrong('sceptic', 'The sceptic can be neither the chair nor the assessor.');
    const own = claim.objections.find(
      ({ raised, state }) => raised.actor === seats.assessor && state !== 'overruled',
    );
    if (own) throw wrong('assessor', `They would rule on their own ${objectionName(own.number)}.`);
    addStep(act, claim, 'opened', { ...seats, members });
    return carryOn(act, claim);
  },
});

export const recuse = command({
  summary:
    'Takes a member out of a claim for good: oneself or, for the architect, anyone. A trial ends if it loses its chair, sceptic or assessor before the vote.',
  does: 'protect',
  allow: ['member', 'architect'],
  relay: ['architect'],
  input: z.object({ ...onClaim, member: id.optional(), reason: passage }),
  async run(act, { claim: number, reason, member = act.self.id }) {
    const claim = await findClaim(act, { number });
    const { self } = act;
    const trial = openTrial(claim);
    refuseIf(struckBar(claim) ?? recusalBar(claim, member));
    if (member !== self.id) {
      if (!holdsAny(self, ['architect']) || self.via !== 'console' || self.id === claim.author) {
        throw refuse(
          'claims.recuse-other',
          'Only an architect who is signed in, and is not the author, recuses another.',
          'Ask the member to stand aside.',
        );
      }
      refuseIf(recusalBar(claim, self.id));
    }
    const members = (await holdersOf(act, 'member')).map(({ id }) => id);
    if (![...members, ...(trial?.members ?? [])].includes(member))
      throw badField('claims.member', 'member', 'Choose a member.');
    // Votes are open, so a recusal could otherwise be timed to undo one.
    if (trial?.stage === 'vote' && trial.members.includes(member)) {
      throw refuse(
        'claims.stage',
        'The vote has begun.',
        'Abstain, and be recused once the trial is decided.',
      );
    }
    addStep(act, claim, 'recused', { member }, { reason: act.text(reason, 'review') });
    if (trial && SEATS.some((seat) => trial[seat] === member)) addStep(act, claim, 'abandoned', {});
    return carryOn(act, claim);
  },
});

export const close = command({
  summary:
    'Stops waiting: reveals the takes so far, ends a debate without a verdict, or applies the ladder to the votes so far.',
  does: 'record',
  allow: ['architect'],
  inPerson: true,
  input: z.object({
    claim: claimNumber,
    stage: z.enum(['blind', 'debate', 'countersign', 'vote']).describe('The stage to close.'),
  }),
  async run(act, { claim: number, stage }) {
    const claim = await findClaim(act, { number });
    if (openTrial(claim)?.stage !== stage)
      throw refuse('claims.stage', 'No trial of this claim is at that stage.', 'Look at it again.');
    if (act.now < (closingTime(claim, act.self.id) ?? 0)) {
      throw refuse(
        'claims.party',
        `An architect who wrote the claim, or is recused, closes a stage only after ${STALLED_DAYS} days without a step.`,
        'Let the trial run, or ask another architect.',
      );
    }
    if (stage === 'vote') decide(act, claim, 'trial');
    else addStep(act, claim, stage === 'blind' ? 'unblinded' : 'abandoned', {});
    return carryOn(act, claim);
  },
});
