// What no trial can do: grade a prediction, cite outside work, and withdraw a claim for our error.
import { z } from 'zod';
import { AUTHORIZED } from '@/lib/access/roles';
import { caseOf, gradeOf, lastStep, openTrial } from '@/lib/claims/course';
import { LADDER, LADDERS, type Ground, type Occasion } from '@/lib/claims/ladder';
import { SOURCES } from '@/lib/claims/steps';
import { recusalBar, struckBar } from '@/lib/claims/turns';
import { groundWords } from '@/lib/claims/words';
import { badField, refuse } from '@/lib/refusal';
import { line, time } from '@/lib/schema';
import { offerMore } from '../review/offer-more';
import type { Act } from '../runner/act';
import { command } from '../runner/operation';
import { refuseOwnLink, webLink } from './outside';
import { addStep, carryOn, claimNumber, decide, findClaim, passage, refuseIf } from './record';
import type { Claim } from './record';

const byOperator = { allow: AUTHORIZED, inPerson: true, does: 'record' } as const;

async function claimToRaise(act: Act, number: number) {
  const claim = await findClaim(act, { number });
  refuseIf(struckBar(claim) ?? recusalBar(claim, act.self.id));
  if (claim.author !== act.self.id) return claim;
  throw refuse(
    'claims.own',
    'Nobody gives a rung to their own claim.',
    'Ask the architect or another authorized person.',
  );
}

const NEXT: Partial<Record<Ground, string>> = {
  objection: 'Open a trial, in which the assessor can find the objection resolved.',
  'in-trial': 'Finish the trial first.',
};

/** Asks the ladder first, so that what it would not honour is refused and not recorded. */
function refuseUnless(wanted: Ground, claim: Claim, occasion: Occasion): void {
  const { grounds } = LADDERS[LADDER](caseOf(claim), occasion);
  const [first = wanted] = grounds;
  if (first === wanted) return;
  const next = NEXT[first] ?? 'Check the date, or file a new claim and preregister it.';
  throw refuse(`claims.${first}`, groundWords(grounds), next);
}

export const grade = command({
  summary: 'Grades a revealed preregistration: held gives R3, and missed strikes the claim.',
  ...byOperator,
  input: z.object({
    claim: claimNumber,
    grade: z.enum(['held', 'missed']),
    dataAt: time.describe('When the deciding data first existed.'),
    evidence: passage,
    caughtBy: line().optional().describe('For a miss. By default, whoever grades it.'),
  }),
  async run(act, input) {
    const claim = await claimToRaise(act, input.claim);
    if (lastStep(claim, 'graded'))
      throw refuse('claims.given', 'Its prediction is graded already.', 'It stands as given.');
    const sealed = lastStep(claim, 'preregistered');
    if (!sealed) throw refuse('claims.not-sealed', 'No prediction was sealed.', 'See its page.');
    const body = sealed.texts.preregistration;
    if ((await act.bodies.public.text(body)).state !== 'shown') {
      throw refuse(
        'claims.not-revealed',
        'A prediction is graded only once everyone can read it.',
        'Reveal the preregistration, and take it through review.',
      );
    }
    if (input.dataAt > act.now)
      throw badField('claims.data-time', 'dataAt', 'Give a time that has passed.');
    const facts = { held: input.grade === 'held', dataAt: input.dataAt };
    if (facts.held) refuseUnless('held', claim, gradeOf(claim, facts));
    else if (openTrial(claim)) addStep(act, claim, 'abandoned', {});
    addStep(act, claim, 'graded', facts, {
      evidence: act.text(input.evidence, 'review'),
      caughtBy: facts.held ? undefined : input.caughtBy && act.text(input.caughtBy, 'review'),
    });
    decide(act, claim, 'grade');
    return carryOn(act, claim);
  },
});

export const cite = command({
  summary: 'Cites work by people outside. The claim reaches R4 when the citation passes review.',
  ...byOperator,
  input: z.object({
    claim: claimNumber,
    source: z.enum(SOURCES),
    citation: line(500).describe('Who did the work, and what it is called.'),
    link: webLink,
  }),
  async run(act, input) {
    const claim = await claimToRaise(act, input.claim);
    await refuseOwnLink(act, input.link);
    refuseUnless('cited', claim, { by: 'citation', citations: 1 });
    const texts = {
      citation: act.text(input.citation, 'review'),
      link: act.text(input.link, 'review'),
    };
    addStep(act, claim, 'cited', { source: input.source }, texts);
    await offerMore(act, 'citation', claim.id, Object.values(texts));
  },
});

export const strike = command({
  summary: 'Strikes a claim for an error of our own. It stays on the errata page for good.',
  does: 'protect',
  allow: ['architect'],
  inPerson: true,
  input: z.object({ claim: claimNumber, cause: passage, caughtBy: line() }),
  async run(act, input) {
    const claim = await findClaim(act, { number: input.claim });
    refuseIf(struckBar(claim) ?? recusalBar(claim, act.self.id));
    if (openTrial(claim)) addStep(act, claim, 'abandoned', {});
    const texts = {
      cause: act.text(input.cause, 'review'),
      caughtBy: act.text(input.caughtBy, 'review'),
    };
    addStep(act, claim, 'retracted', {}, texts);
    decide(act, claim, 'retraction');
    return carryOn(act, claim);
  },
});
