import { z } from 'zod';
import { REVIEWERS } from '@/lib/access/roles';
import { textOr } from '@/lib/bodies/text';
import { notFound } from '@/lib/refusal';
import { clerkPrompt, verifierPrompt } from '@/lib/review/relay';
import type { FindingState, ReviewState, Step } from '@/lib/review/workflow';
import { pageOf, paging, revision } from '@/lib/schema';
import { accountNames, byline } from '../accounts/actor';
import { underGrants } from '../grants/shown';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { settings } from '../settings/settings';
import { barsOn, pendingCandidates, reviewableOf } from './candidates';
import { holdsOn, openReview } from './commands';
import { flagsOn } from './flags';
import type { Candidate } from './reviewable';

/** Who took each step of a review. That much is public; what they wrote to each other is not. */
export async function stepsOf(context: Context, number: number) {
  const steps = await context.db.reviewStep.findMany({
    where: { number },
    orderBy: { entry: 'asc' },
  });
  const name = await accountNames(
    context,
    steps.flatMap(({ actor, relayedBy }) => [actor, relayedBy]),
  );
  return steps.map(({ entry, time, step, actor, relayedBy, noteBody }) => ({
    ...{ entry, time, noteBody },
    step: step as Step,
    by: byline(name, actor, relayedBy),
  }));
}

async function history(context: Context, number: number) {
  const steps = await stepsOf(context, number);
  const findings = await context.db.finding.findMany({
    where: { number },
    orderBy: [{ entry: 'asc' }, { position: 'asc' }],
  });
  const text = await context.bodies.review.texts([
    ...steps.map(({ noteBody }) => noteBody),
    ...findings.flatMap(({ textBody, disputeBody, rulingBody }) => [
      textBody,
      disputeBody,
      rulingBody,
    ]),
  ]);
  return {
    steps: steps.map(({ noteBody, ...step }) => ({ ...step, note: text(noteBody) })),
    findings: findings.map(({ id, state, textBody, disputeBody, rulingBody }) => ({
      id,
      state: state as FindingState,
      text: text(textBody),
      dispute: text(disputeBody),
      ruling: text(rulingBody),
    })),
  };
}

async function previews(
  context: Context,
  candidates: (Candidate & { entry: number; review: number | null })[],
) {
  const name = await accountNames(
    context,
    candidates.flatMap(({ drafter, relayedBy }) => [drafter, relayedBy]),
  );
  const bars = await barsOn(context, candidates);
  const under = await underGrants(
    context,
    candidates.map(({ entry }) => entry),
  );
  return Promise.all(
    candidates.map(async (candidate) => {
      const { id, subject, target, time, review, drafter, relayedBy } = candidate;
      const reviewable = reviewableOf(context, candidate);
      const { parts, wording, ...preview } = await reviewable.preview(context, candidate);
      return {
        ...{ id, subject, target, time, ...preview },
        parts: parts.map(({ label, text }) => ({
          label,
          text: typeof text === 'string' ? { state: 'shown' as const, text } : text,
        })),
        /** Words that may claim too much. They are for the stewards to weigh, and stop nothing. */
        flags: flagsOn({ parts, wording }),
        by: byline(name, drafter, relayedBy) + under(candidate.entry),
        inReview: review !== null,
        /** Why it cannot be published while an emergency or a lockdown holds. */
        heldBack: bars.get(id)?.reason ?? null,
        droppable: !reviewable.undroppable,
      };
    }),
  );
}

export const desk = query({
  summary:
    'The open review and everything pending, as the public would get it, with the prompts for model stewards.',
  allow: REVIEWERS,
  input: z.object({}),
  async run(context) {
    const [open, candidates, { name }] = await Promise.all([
      openReview(context),
      pendingCandidates(context),
      settings(context),
    ]);
    const items = await previews(context, candidates);
    const review = open && {
      number: open.number,
      revision: open.revision,
      state: open.state as ReviewState,
      /** Names this round in a relayed reply, so that a reply to an earlier one is noticed. */
      mark: `Review ${open.number} | Entry ${open.revision}`,
      holds: await holdsOn(
        context,
        candidates.filter(({ review }) => review !== null),
      ),
      ...(await history(context, open.number)),
    };
    const asText = (shown: typeof items) =>
      shown.map(({ title, parts, flags }) => ({
        title,
        flags,
        parts: parts.map(({ label, text }) => ({ label, text: textOr(text) })),
      }));
    const findings =
      review?.findings.map(({ text, state }) => ({ text: textOr(text), state })) ?? [];
    const prompt =
      review?.state === 'checking'
        ? verifierPrompt(
            name,
            review.mark,
            asText(items.filter(({ inReview }) => inReview)),
            findings,
          )
        : clerkPrompt(name, asText(items), findings);
    return { review, items, prompt };
  },
});

export const past = query({
  summary: 'Published reviews, newest first.',
  allow: REVIEWERS,
  input: z.object(paging),
  async run(context, { cursor, limit }) {
    const rows = await context.db.review.findMany({
      where: { state: 'published', number: { lt: cursor } },
      include: { steps: { where: { step: 'approve' } } },
      orderBy: { number: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ number }) => number);
    const name = await accountNames(
      context,
      items.map(({ steps }) => steps[0]?.actor),
    );
    return {
      next,
      items: items.map(({ number, steps: [approval] }) => ({
        number,
        time: approval?.time ?? 0,
        approver: name(approval?.actor),
      })),
    };
  },
});

export const get = query({
  summary: 'The steps and findings of one review.',
  allow: REVIEWERS,
  input: z.object({ number: revision }),
  async run(context, { number }) {
    const review = await context.db.review.findUnique({ where: { number } });
    if (!review) throw notFound('review');
    return { number, state: review.state as ReviewState, ...(await history(context, number)) };
  },
});

export const record = query({
  summary: 'Who drafted, checked and approved in one review.',
  allow: 'anyone',
  input: z.object({ number: revision }),
  async run(context, { number }) {
    const review = await context.db.review.findUnique({ where: { number } });
    if (!review) throw notFound('review');
    const carried = await context.db.candidate.groupBy({
      by: 'subject',
      where: { review: number },
      _count: true,
      orderBy: { subject: 'asc' },
    });
    return {
      number,
      state: review.state as ReviewState,
      carried: carried.map(({ subject, _count }) => ({ subject, count: _count })),
      steps: (await stepsOf(context, number)).map(({ noteBody, ...step }) => step),
    };
  },
});
