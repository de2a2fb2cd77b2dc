// What members do in a trial. Whether they may is for lib/claims/turns.ts to say.
import { z } from 'zod';
import { openTrial } from '@/lib/claims/course';
import { PROPOSALS, VOTES } from '@/lib/claims/ladder';
import { RULINGS } from '@/lib/claims/steps';
import { barTo, owesSteelman, type Move } from '@/lib/claims/turns';
import { fraction } from '@/lib/health/decimal';
import { badField } from '@/lib/refusal';
import { prose, revision } from '@/lib/schema';
import type { Act } from '../runner/act';
import { command } from '../runner/operation';
import { familyFor } from './families';
import { addStep, byMember, carryOn, findClaim, onClaim, passage, refuseIf } from './record';

const objectionNumber = revision.describe('The number of the objection: 7 for O-0007.');

async function claimFor(act: Act, move: Move, number: number, objection?: number) {
  const claim = await findClaim(act, { number });
  refuseIf(barTo(claim, { member: act.self.id, move, objection }));
  return claim;
}

const reasonOf = (act: Act, { reason }: { reason: string }) => ({
  reason: act.text(reason, 'review'),
});

export const judge = command({
  summary: 'Gives one’s blind first take on a claim. It is sealed until every member’s is in.',
  ...byMember,
  input: z.object({
    ...onClaim,
    credence: fraction.describe('From 0 to 1: how likely it is that the claim holds.'),
    uncertainty: fraction.optional(),
    take: passage,
  }),
  async run(act, input) {
    const claim = await claimFor(act, 'judge', input.claim);
    const texts = {
      credence: act.text(input.credence, 'sealed'),
      uncertainty: input.uncertainty && act.text(input.uncertainty, 'sealed'),
      take: act.text(input.take, 'sealed'),
    };
    addStep(act, claim, 'judged', {}, texts);
    return carryOn(act, claim);
  },
});

export const object = command({
  summary: 'Raises a numbered objection to a claim on trial, and names what would resolve it.',
  ...byMember,
  input: z.object({
    ...onClaim,
    steelman: passage
      .optional()
      .describe('The claim in its strongest form. The sceptic’s first objection needs it.'),
    objection: passage,
    resolvedBy: passage.describe('The analysis that would resolve it.'),
    weight: z.enum(['blocking', 'minor']).describe('Sustained, a blocking one stops promotion.'),
  }),
  async run(act, input) {
    const claim = await claimFor(act, 'object', input.claim);
    const trial = openTrial(claim);
    if (trial && owesSteelman(trial, act.self.id) && !input.steelman)
      throw badField('claims.steelman', 'steelman', 'First put the claim in its strongest form.');
    const objection = (await act.db.claimStep.count({ where: { name: 'objected' } })) + 1;
    const texts = {
      steelman: input.steelman && act.text(input.steelman, 'review'),
      objection: act.text(input.objection, 'review'),
      resolvedBy: act.text(input.resolvedBy, 'review'),
    };
    addStep(act, claim, 'objected', { objection, blocking: input.weight === 'blocking' }, texts);
    return { ...(await carryOn(act, claim)), objection };
  },
});

export const answer = command({
  summary: 'As the author of a claim, answers an objection, once in each round.',
  ...byMember,
  input: z.object({ ...onClaim, objection: objectionNumber, answer: passage }),
  async run(act, { claim: number, objection, answer }) {
    const claim = await claimFor(act, 'answer', number, objection);
    addStep(act, claim, 'answered', { objection }, { answer: act.text(answer, 'review') });
    return carryOn(act, claim);
  },
});

export const rule = command({
  summary: 'As the assessor, sustains or overrules an objection, once in each round.',
  ...byMember,
  input: z.object({
    ...{ ...onClaim, objection: objectionNumber },
    ...{ ruling: z.enum(RULINGS), reason: passage },
  }),
  async run(act, input) {
    const { objection, ruling } = input;
    const claim = await claimFor(act, 'rule', input.claim, objection);
    addStep(act, claim, 'ruled', { objection, ruling }, reasonOf(act, input));
    return carryOn(act, claim);
  },
});

export const analyse = command({
  summary:
    'Attaches one’s own analysis of the data. It is sealed until another model family has made its own.',
  ...byMember,
  input: z.object({
    ...onClaim,
    query: passage.describe('What was run, and against which data.'),
    rows: prose(50_000).describe('What it returned.'),
    finding: passage.describe('The figure, with its uncertainty.'),
  }),
  async run(act, input) {
    const claim = await claimFor(act, 'analyse', input.claim);
    const family = await familyFor(act, claim);
    const texts = {
      query: act.text(input.query, 'sealed'),
      rows: act.text(input.rows, 'sealed'),
      finding: act.text(input.finding, 'sealed'),
    };
    addStep(act, claim, 'analysed', { family }, texts);
    return carryOn(act, claim);
  },
});

export const certify = command({
  summary: 'As the assessor, says whether the analyses agree within their stated uncertainty.',
  ...byMember,
  input: z.object({ ...onClaim, analyses: z.enum(['agree', 'disagree']), reason: passage }),
  async run(act, input) {
    const claim = await claimFor(act, 'certify', input.claim);
    addStep(act, claim, 'certified', { agree: input.analyses === 'agree' }, reasonOf(act, input));
    return carryOn(act, claim);
  },
});

export const propose = command({
  summary: 'As the chair, proposes a rung or rules the claim falsified. R3 and R4 are read as R2.',
  ...byMember,
  input: z.object({ ...onClaim, proposal: z.enum(PROPOSALS), reason: passage }),
  async run(act, input) {
    const claim = await claimFor(act, 'propose', input.claim);
    addStep(act, claim, 'proposed', { proposal: input.proposal }, reasonOf(act, input));
    return carryOn(act, claim);
  },
});

export const countersign = command({
  summary:
    'As the sceptic, countersigns the chair’s proposal or holds. A second hold leaves the claim contested.',
  ...byMember,
  input: z.object({ ...onClaim, decision: z.enum(['countersign', 'hold']), reason: passage }),
  async run(act, input) {
    const claim = await claimFor(act, 'countersign', input.claim);
    const holds = input.decision === 'hold';
    addStep(act, claim, 'countersigned', { holds }, reasonOf(act, input));
    return carryOn(act, claim);
  },
});

export const vote = command({
  summary:
    'Votes on a claim. Votes can block a promotion or strike it, and never promote. The last brings the verdict.',
  ...byMember,
  input: z.object({
    ...onClaim,
    vote: z.enum(VOTES),
    confidence: fraction.describe('From 0 to 1.'),
    reason: passage,
  }),
  async run(act, input) {
    const claim = await claimFor(act, 'vote', input.claim);
    const { vote, confidence } = input;
    addStep(act, claim, 'voted', { vote, confidence }, reasonOf(act, input));
    return carryOn(act, claim);
  },
});
