import { z } from 'zod';
import { badField, notFound, refuse } from '@/lib/refusal';
import { id, prose } from '@/lib/schema';
import { VERDICTS, type Challenge, type Verdict } from '@/lib/status/entry';
import { accountNames, byline } from '../accounts/actor';
import { newId } from '../ids';
import { offer } from '../review/candidates';
import type { Reviewable } from '../review/reviewable';
import type { Context } from '../runner/context';
import { command, query } from '../runner/operation';
import { motionLinks, votedSince } from './motions';
import { challengeSettled, statusChallenged } from './kinds';
import { inForce } from './read';

export const challenge = command({
  summary:
    'Challenges a status entry. It reads "under review" at once; the reason joins the next review.',
  does: 'record',
  allow: ['member'],
  relay: ['architect'],
  input: z.object({ relayFor: id.optional(), status: id, reason: prose(10_000) }),
  async run(act, { status, ...input }) {
    const version = await inForce(act, status);
    if (!version) throw notFound('status entry');
    if (
      version.overturned ||
      (await act.db.statusChallenge.count({ where: { statusId: status, verdict: null } }))
    ) {
      throw refuse(
        'status.challenged',
        `This entry is ${version.overturned ? 'overturned' : 'under review'} already.`,
        version.overturned
          ? 'The clerk drafts what replaces it.'
          : 'Give your reasons in the vote that settles it.',
      );
    }
    const id = newId();
    const reason = act.text(input.reason, 'review');
    act.append(statusChallenged, { id, status, version: version.entry }, { reason });
    await offer(act, 'status-challenge', id, [reason]);
    return { id };
  },
});

async function findOpen({ db }: Context, id: string) {
  const found = await db.statusChallenge.findUnique({ where: { id, verdict: null } });
  if (!found) throw notFound('open challenge');
  return found;
}

export const settle = command({
  summary: 'Records how a vote, held since a challenge was raised, settled it.',
  does: 'record',
  allow: ['architect'],
  inPerson: true,
  input: z.object({ challenge: id, motion: id, verdict: z.enum(VERDICTS) }),
  async run(act, input) {
    const { time } = await findOpen(act, input.challenge);
    if (!(await act.db.motion.count({ where: { id: input.motion, ...votedSince(time) } }))) {
      throw badField(
        'status.vote',
        'motion',
        'Only a vote that was held here after the challenge, and has closed, can settle it.',
      );
    }
    act.append(challengeSettled, input, {});
  },
});

export const settlers = query({
  summary: 'The motions whose votes could settle a challenge.',
  allow: ['architect'],
  input: z.object({ challenge: id }),
  async run(context, { challenge }) {
    const { time } = await findOpen(context, challenge);
    return [...(await motionLinks(context, votedSince(time)))].map(([id, link]) => ({
      id,
      ...link,
    }));
  },
});

export async function challengesTo(context: Context, statusId: string): Promise<Challenge[]> {
  const rows = await context.db.statusChallenge.findMany({
    where: { statusId },
    orderBy: { entry: 'desc' },
  });
  const [name, text, motions] = await Promise.all([
    accountNames(
      context,
      rows.flatMap(({ actor, relayedBy }) => [actor, relayedBy]),
    ),
    context.bodies.public.texts(rows.map(({ reasonBody }) => reasonBody)),
    motionLinks(context, { id: { in: rows.flatMap(({ motionId }) => motionId ?? []) } }),
  ]);
  return rows.map(({ id, time, actor, relayedBy, reasonBody, verdict, motionId, settledAt }) => {
    const motion = motions.get(motionId ?? '');
    return {
      ...{ id, time, by: byline(name, actor, relayedBy), reason: text(reasonBody) },
      settled:
        motion && settledAt !== null
          ? { time: settledAt, motion, verdict: verdict as Verdict }
          : null,
    };
  });
}

export const challengeReviews: Reviewable = {
  subject: 'status-challenge',
  // It is the member's own word, which a review screens for leaks and does not vouch for.
  ownWork: false,
  undroppable: true,
  does: 'record',
  async preview(context, { bodies: [reason] }) {
    return {
      title: 'A challenge to a status entry',
      parts: [{ label: 'Reason', text: await context.bodies.review.text(reason) }],
    };
  },
};
