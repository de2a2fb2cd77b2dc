import { z } from 'zod';
import { textOr } from '@/lib/bodies/text';
import { featureKey, FINDINGS } from '@/lib/challenges/challenge';
import { MOST_EXTENSION_DAYS, SUSPENSION_DAYS } from '@/lib/challenges/challenge';
import { badField, refuse } from '@/lib/refusal';
import { id, line, prose } from '@/lib/schema';
import { DAY } from '@/lib/time';
import { newId } from '../ids';
import { offerToo, ownWords } from '../review/words';
import type { Act } from '../runner/act';
import { command } from '../runner/operation';
import { open, relayable } from '../votes/opening';
import * as kinds from './kinds';
import { about, findChallenge, findChallenges } from './standing';

const byMember = { allow: ['member'], relay: ['architect'] } as const;
const byArchitect = { allow: ['architect'], inPerson: true } as const;
const reason = prose(10_000);

export const featureName = line(80).refine(
  (name) => featureKey(name) !== '',
  'Give a name with a letter or a digit in it.',
);

export const challengeWords = ownWords({
  subject: 'feature-challenge',
  title: async (context, id) =>
    `The words of feature challenge ${(await findChallenge(context, { id })).number}`,
  labels: { approval: 'The approval that was missing', reason: 'Reason' },
});

const forReview = (act: Act, id: string, bodies: string[]) =>
  offerToo(act, challengeWords.subject, id, bodies);

function switchOff(act: Act, id: string, danger: string) {
  const [until, reason] = [act.now + SUSPENSION_DAYS * DAY, act.text(danger, 'review')];
  act.append(kinds.featureSuspended, { id, until }, { reason });
  return reason;
}

export const raise = command({
  summary: 'Challenges a feature that bypassed an approval, and may suspend it.',
  does: 'protect',
  ...byMember,
  secrets: 'scrub',
  input: z.object({
    ...relayable,
    feature: featureName.describe('As the system that runs it knows it. Public at once.'),
    approval: reason.describe('Which approval was required, and is missing.'),
    danger: reason.optional().describe('Given, it suspends the feature. Say what the danger is.'),
  }),
  async run(act, input) {
    const [active] = await about(act, input.feature, await findChallenges(act, { finding: null }));
    if (active) {
      throw refuse(
        'challenge.one-a-feature',
        `This feature is under challenge ${active.number} already.`,
        'Give your reasons in the vote on that challenge.',
      );
    }
    const made = { id: newId(), number: (await act.db.featureChallenge.count()) + 1 };
    const approval = act.text(input.approval, 'review');
    act.append(kinds.challengeRaised, made, {
      feature: act.text(input.feature, 'public'),
      approval,
    });
    const danger = input.danger ? [switchOff(act, made.id, input.danger)] : [];
    await forReview(act, made.id, [approval, ...danger]);
    return made;
  },
});

export const suspend = command({
  summary: `Suspends the feature that the caller challenged, until the vote or for ${SUSPENSION_DAYS} days.`,
  does: 'protect',
  ...byMember,
  secrets: 'scrub',
  input: z.object({ ...relayable, id, danger: reason }),
  async run(act, { id, danger }) {
    const { actor, until, votedAt } = await findChallenge(act, { id });
    if (actor !== act.self.id) {
      throw refuse(
        'challenge.challenger',
        'Only the member who raised a challenge suspends its feature.',
        'Ask them, or call the vote.',
        { status: 403 },
      );
    }
    if (until !== null || votedAt !== null) {
      throw refuse(
        'challenge.suspended-once',
        'A member suspends a feature once, and before the vote.',
        'The architect alone extends a suspension.',
      );
    }
    await forReview(act, id, [switchOff(act, id, danger)]);
  },
});

export const extend = command({
  summary: 'Extends a suspension, or renews one that has ended. A vote still to come ends it.',
  does: 'protect',
  ...byArchitect,
  secrets: 'scrub',
  input: z.object({
    id,
    days: z
      .int()
      .min(1, 'Give at least one day.')
      .max(MOST_EXTENSION_DAYS, `Give at most ${MOST_EXTENSION_DAYS} days.`)
      .describe('From now.'),
    reason,
  }),
  async run(act, { id, days, ...input }) {
    const { suspensionEnds, finding, votedAt } = await findChallenge(act, { id });
    if (suspensionEnds === null || finding === 'existed') {
      throw refuse(
        'challenge.not-suspended',
        finding === 'existed'
          ? 'The approval was found to exist, which ended the suspension for good.'
          : 'This feature was not suspended.',
        'There is nothing to extend.',
      );
    }
    const until = act.now + days * DAY;
    if (until <= suspensionEnds)
      throw badField('challenge.extension', 'days', 'It already runs that long. Give more days.');
    const reason = act.text(input.reason, 'review');
    act.append(kinds.suspensionExtended, { id, until, afterVote: votedAt !== null }, { reason });
    await forReview(act, id, [reason]);
  },
});

export const resume = command({
  summary: 'Ends a suspension early. The challenge still goes to its vote.',
  does: 'grant',
  ...byArchitect,
  secrets: 'scrub',
  input: z.object({ id, reason }),
  async run(act, { id, ...input }) {
    if (!(await findChallenge(act, { id })).suspended)
      throw refuse('challenge.not-suspended', 'This feature is not suspended.', 'Look again.');
    const reason = act.text(input.reason, 'review');
    act.append(kinds.featureResumed, { id }, { reason });
    await forReview(act, id, [reason]);
  },
});

export const callVote = command({
  summary: 'Opens the motion on a challenge. When its vote closes, any suspension ends.',
  does: 'record',
  allow: ['member', 'architect'],
  relay: ['architect'],
  input: z.object({ ...relayable, id }),
  async run(act, { id }) {
    const { number, state, featureBody, approvalBody } = await findChallenge(act, { id });
    if (state !== 'awaiting-vote')
      throw refuse('challenge.vote', 'The vote has been called already.', 'Cast yours.');
    const text = await act.bodies.raised.texts([featureBody, approvalBody]);
    const question = open.input.parse({
      kind: 'product',
      title: `Feature challenge ${number}: ${textOr(text(featureBody))}`,
      text: `This feature bypassed a required approval:\n\n${textOr(text(approvalBody))}\n\nApprove if that approval was missing. Reject if it existed, or was not required.`,
    });
    const motion = await open.run(act, question, undefined);
    act.append(kinds.voteCalled, { id, motion: motion.id }, {});
    return { motion };
  },
});

export const settle = command({
  summary: 'Records, after the vote, whether the approval was missing or existed.',
  does: 'record',
  ...byArchitect,
  secrets: 'scrub',
  input: z.object({ id, finding: z.enum(FINDINGS), reason }),
  async run(act, { id, finding, ...input }) {
    const { state, votedAt, suspended } = await findChallenge(act, { id });
    if (votedAt === null) {
      throw refuse(
        'challenge.no-vote',
        'A challenge is settled only after the members have voted on it.',
        'Call the vote, and wait for it to close.',
      );
    }
    if (state !== 'voted')
      throw refuse('challenge.settled', 'This challenge is settled already.', 'Look again.');
    const reason = act.text(input.reason, 'review');
    act.append(kinds.challengeSettled, { id, finding }, { reason });
    if (suspended && finding === 'existed') {
      act.exercise('grant');
      act.append(kinds.featureResumed, { id }, {});
    }
    await forReview(act, id, [reason]);
  },
});
