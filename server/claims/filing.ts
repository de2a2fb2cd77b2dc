// What an author does outside a trial.
import { z } from 'zod';
import { holdsAny } from '@/lib/access/roles';
import { lastStep } from '@/lib/claims/course';
import { flagsIn } from '@/lib/claims/lint';
import { BASES, bodiesOf, WORDING } from '@/lib/claims/steps';
import { recusalBar, struckBar, type Bar } from '@/lib/claims/turns';
import { fraction } from '@/lib/health/decimal';
import { refuse } from '@/lib/refusal';
import { id, line, revision } from '@/lib/schema';
import { newId } from '../ids';
import { offer, pendingCandidates } from '../review/candidates';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import { addStep, byMember, carryOn, findClaim, onClaim, passage, refuseIf } from './record';
import type { Claim } from './record';

// A digit that is part of a name, as in "R2" or "GPT-5", predicts nothing.
const inFigures = passage.refine(
  (text) => /(?<![\p{L}\p{Nd}]|\p{L}-)\p{Nd}/u.test(text),
  'Give the prediction in figures, such as “at least 20% fewer”.',
);

const wording = z.object({
  statement: line(300).describe('The claim, in one sentence.'),
  mechanism: passage.describe('Why it would be so.'),
  prediction: inFigures.describe('What will be measured, with a number.'),
  killCriteria: passage.describe('The result that would end the claim.'),
  prior: fraction.describe('From 0 to 1: how likely the author thinks it, before any test.'),
  basis: z.enum(BASES).describe('A trial takes a claim from literature no higher than R1.'),
});
type Wording = z.output<typeof wording>;

const textsOf = (act: Act, input: Wording) => ({
  statement: act.text(input.statement, 'review'),
  mechanism: act.text(input.mechanism, 'review'),
  prediction: act.text(input.prediction, 'review'),
  killCriteria: act.text(input.killCriteria, 'review'),
});

const flagsOf = (input: Wording) =>
  flagsIn(
    Object.entries(WORDING).map(([name, label]) => ({
      label,
      text: input[name as keyof typeof WORDING],
    })),
  );

export const file = command({
  summary: 'Files a claim at R0. The answer gives its number, and any words that overclaim.',
  ...byMember,
  input: z.object({ relayFor: id.optional(), ...wording.shape }),
  async run(act, input) {
    const last = await act.db.claim.aggregate({ _max: { number: true } });
    const claim = { id: newId() };
    const facts = { number: (last._max.number ?? 0) + 1, prior: input.prior, basis: input.basis };
    addStep(act, claim, 'filed', facts, textsOf(act, input));
    return { ...(await carryOn(act, claim)), flags: flagsOf(input) };
  },
});

const authorBar = ({ author }: Claim, account: string): Bar | null =>
  author === account ? null : ['claims.seat', 'That is for the author alone.', 'Ask the author.'];

const ownBar = (claim: Claim, account: string) =>
  authorBar(claim, account) ?? struckBar(claim) ?? recusalBar(claim, account);

/** The candidate that holds a claim's wording, for as long as that may still be changed. */
export async function openWording(context: Context, claim: Claim) {
  if (claim.trials.length > 0 || lastStep(claim, 'preregistered') || lastStep(claim, 'cited'))
    return null;
  const [first] = await pendingCandidates(context, 'claim', claim.id);
  return first?.bodies.includes(claim.wording.texts.statement ?? '') ? first : null;
}

export const reword = command({
  summary:
    'Replaces the wording of one’s own claim, until it is published, preregistered or tried.',
  ...byMember,
  input: z.object({ ...onClaim, expects: revision, ...wording.shape }),
  async run(act, input) {
    const claim = await findClaim(act, { number: input.claim });
    refuseIf(ownBar(claim, act.self.id));
    expectRevision('This claim', claim.wording.entry, input.expects);
    const candidate = await openWording(act, claim);
    if (!candidate) {
      throw refuse(
        'claims.fixed',
        'A claim’s words are fixed once it is published, preregistered, tried or cited.',
        'File a new claim, and ask the architect to strike this one.',
      );
    }
    const texts = textsOf(act, input);
    addStep(act, claim, 'reworded', { prior: input.prior, basis: input.basis }, texts);
    const replaced = bodiesOf([claim.wording]);
    const kept = candidate.bodies.filter((body) => !replaced.includes(body));
    await offer(act, 'claim', claim.id, [...Object.values(texts), ...kept]);
    return { flags: flagsOf(input) };
  },
});

export const preregister = command({
  summary:
    'Seals how one’s own claim will be tested. Its commitment is public at once; nobody can read it until it is revealed.',
  ...byMember,
  input: z.object({
    ...onClaim,
    preregistration: inFigures.describe('The method, the deciding data and the predicted result.'),
  }),
  async run(act, input) {
    const claim = await findClaim(act, { number: input.claim });
    refuseIf(ownBar(claim, act.self.id));
    // With several, the author could reveal whichever came true.
    if (lastStep(claim, 'preregistered'))
      throw refuse('claims.preregistered', 'A claim has one preregistration.', 'File a new claim.');
    const preregistration = act.text(input.preregistration, 'sealed');
    addStep(act, claim, 'preregistered', {}, { preregistration });
    return { commitment: preregistration };
  },
});

export const reveal = command({
  summary:
    'Unseals a preregistration, whose very bytes then go to review. The architect may too, so that no miss stays hidden.',
  allow: ['member', 'architect'],
  relay: ['architect'],
  does: 'release',
  input: z.object(onClaim),
  async run(act, input) {
    const claim = await findClaim(act, { number: input.claim });
    const { self } = act;
    const isArchitect = holdsAny(self, ['architect']) && self.via === 'console';
    refuseIf(isArchitect ? null : authorBar(claim, self.id));
    if (!lastStep(claim, 'preregistered') || lastStep(claim, 'revealed'))
      throw refuse('claims.not-sealed', 'This claim has nothing sealed.', 'See its page.');
    addStep(act, claim, 'revealed', {});
    return carryOn(act, claim);
  },
});
