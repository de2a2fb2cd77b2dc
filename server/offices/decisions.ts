import { z } from 'zod';
import { officeKey, VERDICTS } from '@/lib/offices/office';
import { badField, notFound, refuse } from '@/lib/refusal';
import { revision } from '@/lib/schema';
import type { Act } from '../runner/act';
import { command } from '../runner/operation';
import { heldAt } from './history';
import { decisionChecked, decisionLogged, disputeAnswered } from './kinds';
import { note, noteIn, toReview } from './notes';
import { byArchitect } from './offices';
import { asOneself, relayable } from './seats';

export const decide = command({
  summary:
    'Logs a decision made in an office that the caller holds. Someone else then verifies it.',
  does: 'record',
  ...asOneself,
  input: z.object({
    ...relayable,
    office: officeKey,
    decision: note.describe('What was decided, and why. Public after review.'),
  }),
  async run(act, { office, ...input }) {
    const where = { office, holder: act.self.id, ...heldAt(act.now) };
    if ((await act.db.officeTenure.count({ where })) === 0) {
      throw refuse(
        'offices.not-holder',
        'You do not hold this office, or your term has ended.',
        'Take the matter to its holder, or to the architect.',
        { status: 403 },
      );
    }
    const decision = (await act.db.officeDecision.count()) + 1;
    const texts = { decision: act.text(input.decision, 'review') };
    await toReview(act, act.append(decisionLogged, { office, decision }, texts), 'decision');
    return { decision };
  },
});

async function findDecision({ db }: Act, number: number) {
  const found = await db.officeDecision.findUnique({ where: { number } });
  if (!found) throw notFound('decision');
  return found;
}

export const verify = command({
  summary: 'Says whether a decision is recorded accurately and was within the office’s powers.',
  does: 'record',
  // The architect too, since the officer may be the only verifier.
  allow: ['verifier', 'architect'],
  relay: ['architect'],
  input: z.object({
    ...relayable,
    decision: revision,
    verdict: z.enum(VERDICTS).describe('A disputed decision stands, and goes to the architect.'),
    note: note.optional(),
  }),
  async run(act, { decision, verdict, note }) {
    const { office, officer, relayedBy, ...found } = await findDecision(act, decision);
    const { self } = act;
    // As in a review, a relayed check is the model's, and says who relayed it.
    if (self.id === officer || self.id === relayedBy) {
      throw refuse(
        'offices.own-decision',
        'Nobody verifies a decision that they made or entered.',
        'Leave it to another verifier.',
        { status: 403 },
      );
    }
    if (found.verdict !== null)
      throw refuse('offices.checked', 'This decision has been checked.', 'Nothing more is needed.');
    if (verdict === 'disputed' && note === undefined)
      throw badField('offices.dispute', 'note', 'Say what you dispute.');
    const texts = { note: noteIn(act, note) };
    await toReview(act, act.append(decisionChecked, { office, decision, verdict }, texts), 'note');
  },
});

export const answer = command({
  summary: 'Answers the dispute of an officer’s decision.',
  does: 'record',
  ...byArchitect,
  input: z.object({ decision: revision, answer: note.describe('Public after review.') }),
  async run(act, { decision, ...input }) {
    const { office, verdict, answeredAt } = await findDecision(act, decision);
    if (verdict !== 'disputed' || answeredAt !== null)
      throw refuse('offices.undisputed', 'No dispute of it is open.', 'Nothing more is needed.');
    const texts = { answer: act.text(input.answer, 'review') };
    await toReview(act, act.append(disputeAnswered, { office, decision }, texts), 'answer');
  },
});
