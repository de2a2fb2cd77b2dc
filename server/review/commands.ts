import { z } from 'zod';
import { badField, notFound, refuse } from '@/lib/refusal';
import {
  checkSeparate,
  checkStep,
  type FindingState,
  type ReviewState,
  type Step,
} from '@/lib/review/workflow';
import { id, prose, revision } from '@/lib/schema';
import { newId } from '../ids';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import {
  barsOn,
  drop,
  findCandidates,
  inAudience,
  pendingCandidates,
  reviewableOf,
} from './candidates';
import * as kinds from './kinds';
import type { Candidate } from './reviewable';

const relayable = { relayFor: id.optional() };
const byClerk = { allow: ['clerk'], relay: ['architect'] } as const;
const byArchitect = { allow: ['architect'], inPerson: true } as const;
const note = prose(100_000);

/** One review is open at a time; what is drafted meanwhile waits for the next. */
export const openReview = ({ db }: Context) =>
  db.review.findFirst({ where: { state: { not: 'published' } } });

const signedFor = (review: number, candidates: Candidate[]) => ({
  review,
  candidates: candidates.map(({ id }) => id),
  bodies: candidates.flatMap(({ bodies }) => bodies),
});

/** What stewards and the architect write to each other may quote a leak, so it is never public. */
const aside = (act: Act, text: string | undefined) =>
  text === undefined ? undefined : act.text(text, 'review');

async function reviewFor(act: Act, step: Step, expects?: number) {
  const review = await openReview(act);
  if (!review) throw refuse('review.none', 'No review is open.', 'The clerk submits one first.');
  if (expects !== undefined) expectRevision('The review', review.revision, expects);
  checkStep(review.state as ReviewState, step);
  const candidates = await findCandidates(act, { review: review.number });
  return { ...review, candidates, facts: signedFor(review.number, candidates) };
}

export const submit = command({
  summary: 'Sends what is pending, or the chosen part of it, to the verifier.',
  does: 'record',
  ...byClerk,
  input: z.object({ ...relayable, candidates: z.array(id).optional(), note: note.optional() }),
  async run(act, input) {
    const pending = await pendingCandidates(act);
    const barred = await barsOn(act, pending);
    const free = pending.map(({ id }) => id).filter((id) => !barred.has(id));
    const chosen = new Set(input.candidates ?? free);
    const candidates = pending.filter(({ id }) => chosen.has(id));
    expectRevision('What is pending', candidates.length, chosen.size);
    const [bar] = barred.values();
    if (bar && !input.candidates && free.length === 0) throw refuse(bar.rule, bar.reason, bar.next);
    if (candidates.length === 0) {
      throw refuse(
        'review.empty',
        'There is nothing to review.',
        'Choose at least one item, or draft one first.',
      );
    }
    const open = await openReview(act);
    if (
      open &&
      (await act.db.finding.count({ where: { number: open.number, state: 'disputed' } }))
    ) {
      throw refuse(
        'review.disputed',
        'A disputed finding has not been ruled on.',
        'The architect rules on it first.',
      );
    }
    const review = open?.number ?? (await act.db.review.count()) + 1;
    const { index } = act.append(kinds.reviewSubmitted, signedFor(review, candidates), {
      note: aside(act, input.note),
    });
    return { review, revision: index };
  },
});

export const check = command({
  summary: 'Passes the open review, or sends it back with findings.',
  does: 'record',
  allow: ['verifier'],
  relay: ['architect'],
  input: z.object({
    ...relayable,
    expects: revision,
    verdict: z.enum(['pass', 'send-back']),
    findings: z.array(prose(10_000)).max(100).default([]),
    /** Any remarks; for a relayed check, the reply as it was pasted. */
    note: note.optional(),
  }),
  async run(act, { expects, verdict, findings, note }) {
    const { clerk, candidates, facts } = await reviewFor(act, verdict, expects);
    const ownWork = candidates.filter((candidate) => reviewableOf(act, candidate).ownWork);
    checkSeparate(act.self.id, [clerk, ...ownWork.map(({ drafter }) => drafter)]);
    if ((verdict === 'pass') !== (findings.length === 0)) {
      const message =
        verdict === 'pass'
          ? 'A review with findings is sent back, not passed.'
          : 'Say what you found.';
      throw badField('review.findings', 'findings', message);
    }
    const texts = { note: aside(act, note) };
    if (verdict === 'pass') return { revision: act.append(kinds.reviewPassed, facts, texts).index };
    const named = Object.fromEntries(
      findings.map((text, at) => [`finding${at}`, aside(act, text)]),
    );
    const sentBack = act.append(
      kinds.reviewSentBack,
      { ...facts, findings: findings.map(() => newId()) },
      { ...named, ...texts },
    );
    return { revision: sentBack.index };
  },
});

async function findingFor(act: Act, step: Step, finding: string, expected: FindingState) {
  const { number: review } = await reviewFor(act, step);
  const found = await act.db.finding.findUnique({ where: { id: finding, number: review } });
  if (!found) throw notFound('finding');
  if (found.state === expected) return { review, finding };
  throw refuse(
    'review.finding',
    `This finding is ${found.state}, not ${expected}.`,
    'Look at the review again.',
  );
}

export const dispute = command({
  summary: 'Disputes a finding, so that the architect rules on it.',
  does: 'record',
  ...byClerk,
  input: z.object({ ...relayable, finding: id, reason: note }),
  async run(act, { finding, reason }) {
    act.append(kinds.findingDisputed, await findingFor(act, 'dispute', finding, 'open'), {
      reason: act.text(reason, 'review'),
    });
  },
});

export const rule = command({
  summary: 'Upholds or overrules a disputed finding. The verifier still has to pass the review.',
  does: 'record',
  ...byArchitect,
  input: z.object({ finding: id, ruling: z.enum(['upheld', 'overruled']), reason: note }),
  async run(act, { finding, ruling, reason }) {
    const facts = { ...(await findingFor(act, 'rule', finding, 'disputed')), ruling };
    act.append(kinds.findingRuled, facts, { reason: act.text(reason, 'review') });
  },
});

export const decline = command({
  summary: 'Sends a passed review back to the clerk instead of approving it.',
  does: 'record',
  ...byArchitect,
  input: z.object({ expects: revision, reason: note }),
  async run(act, { expects, reason }) {
    const { facts } = await reviewFor(act, 'decline', expects);
    act.append(kinds.reviewDeclined, facts, { note: aside(act, reason) });
  },
});

const WITHOUT_THEM =
  'The clerk submits this review again without what is held back, which waits until afterwards.';

export async function holdsOn(context: Context, candidates: Candidate[]): Promise<string[]> {
  const [bar] = (await barsOn(context, candidates)).values();
  const holds = bar ? [`${bar.reason} ${WITHOUT_THEM}`] : [];
  for (const candidate of candidates)
    holds.push(...((await reviewableOf(context, candidate).holds?.(context, candidate)) ?? []));
  for (const outside of await findCandidates(context, { state: 'pending', review: null })) {
    const reviewable = reviewableOf(context, outside);
    holds.push(...((await reviewable.holdsOthers?.(context, outside, candidates)) ?? []));
  }
  return holds;
}

export const approve = command({
  summary: 'Approves a passed review, which publishes its very bodies.',
  does: 'record',
  ...byArchitect,
  input: z.object({ expects: revision }),
  async run(act, { expects }) {
    const { number, clerk, verifier, candidates, facts } = await reviewFor(act, 'approve', expects);
    const drafts = candidates.filter((candidate) => reviewableOf(act, candidate).clerksWork);
    checkSeparate(act.self.id, [clerk, verifier, ...drafts.map(({ drafter }) => drafter)]);
    const [bar] = (await barsOn(act, candidates)).values();
    if (bar) throw refuse(bar.rule, bar.reason, WITHOUT_THEM);
    const holds = await holdsOn(act, candidates);
    if (holds.length > 0)
      throw refuse('review.held', holds.join(' '), 'Settle that, then approve.');

    act.append(kinds.reviewApproved, facts, {});
    // A body that was withdrawn while it waited stays withdrawn.
    await act.move(await inAudience(act, facts.bodies, 'review'), 'public', 'publication');
    for (const reviewable of act.hooks.reviewables) {
      const own = candidates.filter(({ subject }) => subject === reviewable.subject);
      if (own.length === 0) continue;
      await act.settle();
      await reviewable.publish?.(act, own, number);
    }
    return { review: number };
  },
});

export const discard = command({
  summary: 'Takes a draft out of the queue. Its texts become restricted.',
  does: 'record',
  allow: ['clerk', 'architect'],
  input: z.object({ candidate: id }),
  async run(act, input) {
    const [candidate] = await findCandidates(act, { id: input.candidate, state: 'pending' });
    if (!candidate) throw notFound('pending item');
    if (reviewableOf(act, candidate).undroppable) {
      throw refuse(
        'review.undroppable',
        'This is part of the record, and cannot be discarded.',
        'Redact what must not be public, or leave it out of this review.',
      );
    }
    await drop(act, candidate);
  },
});
