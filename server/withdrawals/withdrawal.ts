import { z } from 'zod';
import { AUTHORIZED } from '@/lib/access/roles';
import { badField, notFound, refuse } from '@/lib/refusal';
import { commitment, id, line } from '@/lib/schema';
import { OUTCOMES, type Outcome } from '@/lib/withdrawals/withdrawal';
import { newId } from '../ids';
import { inAudience, offer, pendingCandidates } from '../review/candidates';
import type { Reviewable } from '../review/reviewable';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { listIn } from '../store/lists';
import { cutNow } from './cut';
import { outcomeProposed, textsWithdrawn, withdrawalSettled } from './kinds';
import { placesOf } from './places';
import { phrasesIn } from './removal';

const byArchitect = { allow: ['architect'], inPerson: true } as const;

async function findWithdrawal({ db }: Context, id: string) {
  const row = await db.withdrawal.findUnique({ where: { id } });
  if (!row) throw notFound('withdrawal');
  return { ...row, bodies: listIn(row.bodies) };
}

export const withdraw = command({
  summary: 'Hides public texts at once. They read "under review" until a review settles it.',
  does: 'protect',
  ...byArchitect,
  input: z.object({ texts: z.array(commitment).min(1).max(1000), reason: line(300) }),
  async run(act, { texts, reason }) {
    const placeOf = await placesOf(act, texts);
    const bodies = new Set<string>();
    for (const text of texts) {
      const body = await act.bodies.public.current(text);
      if (!body)
        throw badField('withdrawal.not-public', 'texts', 'One of these texts is not public.');
      const anchors = placeOf(text).source?.anchors;
      const withIt = anchors && (await act.bodies.public.current(anchors));
      bodies.add(body.commitment);
      if (withIt) bodies.add(withIt.commitment);
    }
    await act.move([...bodies], 'restricted', 'withdrawal');
    const made = { id: newId(), number: (await act.db.withdrawal.count()) + 1 };
    act.append(
      textsWithdrawn,
      { ...made, bodies: [...bodies] },
      { reason: act.text(reason, 'public') },
    );
    return made;
  },
});

export const open = command({
  summary: 'Logs a view of the texts of a withdrawal, then shows them.',
  does: 'record',
  allow: AUTHORIZED,
  view: true,
  input: z.object({ id, purpose: line(500) }),
  async run(act, { id, purpose }) {
    const { bodies } = await findWithdrawal(act, id);
    const placeOf = await placesOf(act, bodies);
    const text = await act.open(bodies, { what: 'withdrawn', target: id, purpose });
    const texts = bodies.filter((body) => !placeOf(body).isAnchors);
    return { texts: texts.map((body) => ({ label: placeOf(body).label, text: text(body) })) };
  },
});

export const settle = command({
  summary: 'Puts to a review that withdrawn texts be restored, or stay withdrawn.',
  does: 'record',
  ...byArchitect,
  input: z.object({ id, outcome: z.enum(OUTCOMES), note: line(500) }),
  async run(act, { id, outcome, note }) {
    const { state, bodies } = await findWithdrawal(act, id);
    if (
      (state !== 'open' && state !== 'kept') ||
      (await pendingCandidates(act, 'withdrawal', id)).length > 0
    ) {
      throw refuse(
        'withdrawal.settled',
        'This withdrawal is settled, or its outcome already waits for review.',
        'To propose another outcome, discard the one that waits.',
      );
    }
    const { texts } = act.append(
      outcomeProposed,
      { id, outcome },
      { note: act.text(note, 'review') },
    );
    const restored = outcome === 'restored' ? bodies : [];
    if (outcome === 'restored') {
      // The architect will read them in the review, so the view is logged now.
      await act.open(restored, { what: 'withdrawn', target: id, purpose: 'Restoring it' });
    }
    await act.move(restored, 'review', 'offer');
    await offer(act, 'withdrawal', id, [texts.note, ...restored]);
  },
});

export const withdrawals: Reviewable = {
  subject: 'withdrawal',
  ownWork: true,
  does: async (context, { target }) =>
    (await findWithdrawal(context, target)).proposed === 'kept' ? 'protect' : 'release',
  async preview(context, { target }) {
    const { number, proposed, bodies, reasonBody, noteBody } = await findWithdrawal(
      context,
      target,
    );
    const text = await context.bodies.review.texts([reasonBody, noteBody, ...bodies]);
    const placeOf = await placesOf(context, bodies);
    return {
      title: `Withdrawal ${number}: ${proposed === 'restored' ? 'restore the texts' : 'keep them withdrawn'}`,
      path: '/console/withdrawals',
      wording: [{ label: 'Public note', text: text(noteBody) }],
      parts: [
        { label: 'Why they were withdrawn', text: text(reasonBody) },
        { label: 'Public note', text: text(noteBody) },
        ...bodies.map((body) => ({ label: placeOf(body).label, text: text(body) })),
      ],
    };
  },
  async publish(act, candidates, review) {
    for (const { target: id } of candidates) {
      const { proposed, bodies } = await findWithdrawal(act, id);
      act.append(withdrawalSettled, { id, outcome: proposed as Outcome, review }, {});
      if (proposed === 'kept') await act.move(bodies, 'restricted', 'restriction');
      else {
        // Words that were removed from the record while these texts were away do not return with them.
        const isRestored = ({ commitment }: { commitment: string }) => bodies.includes(commitment);
        await cutNow(act, await phrasesIn(act, 'published'), isRestored);
      }
    }
  },
  async dropped(act, { target }) {
    await act.settle();
    const { bodies, state } = await findWithdrawal(act, target);
    if (state !== 'open') return;
    await act.move(await inAudience(act, bodies, 'restricted'), 'restricted', 'withdrawal');
  },
};
