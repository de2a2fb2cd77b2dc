import { z } from 'zod';
import { fraction } from '@/lib/health/decimal';
import { scoresText } from '@/lib/health/scores';
import { checkWeights } from '@/lib/health/weights';
import { badField, refuse } from '@/lib/refusal';
import { id, revision } from '@/lib/schema';
import { holdersOf } from '../accounts/actor';
import type { Act } from '../runner/act';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import { roundClosed, roundOpened, scoresGiven, weightsSet } from './kinds';
import { currentWeights, openRound } from './queries';

const byPart = z.object({ T: fraction, V: fraction, P: fraction, S: fraction });
const round = z.int().min(1).describe('The number of the round that is open.');

async function refuseWhileOpen(act: Act, next: string): Promise<void> {
  const open = await openRound(act);
  if (open) throw refuse('health.round-open', `Round ${open.number} is still open.`, next);
}

async function requireOpen(act: Act, number: number) {
  const open = await openRound(act);
  if (open?.number === number) return open;
  throw refuse('health.round-closed', `Round ${number} is not open.`, 'Wait for the next round.');
}

async function reveal(act: Act, number: number, bodies: (string | null)[]): Promise<void> {
  act.append(roundClosed, { round: number }, {});
  await act.move(
    bodies.filter((body) => body !== null),
    'public',
    'reveal',
  );
}

export const setWeights = command({
  summary: 'Sets the weights of the Member Health Index for the rounds still to come.',
  does: 'amend',
  allow: ['architect'],
  inPerson: true,
  input: z.object({ expects: revision, weights: byPart }),
  async run(act, { expects, weights }) {
    checkWeights(weights);
    await refuseWhileOpen(act, 'Weights are fixed before a round: change them once it has closed.');
    expectRevision('The weights', (await currentWeights(act)).revision, expects);
    act.append(weightsSet, { weights }, {});
  },
});

export const open = command({
  summary: 'Opens a round of the Member Health Index, with the weights as they now stand.',
  does: 'record',
  allow: ['architect', 'clerk'],
  input: z.object({
    members: z
      .array(id)
      .min(1, 'Choose at least one member.')
      .max(1000)
      .optional()
      .describe('Accounts to ask. By default, every member.'),
  }),
  async run(act, input) {
    await refuseWhileOpen(act, 'Wait for its last scores, or ask the architect to close it.');
    const holders = (await holdersOf(act, 'member')).map((holder) => holder.id);
    const members = [...new Set(input.members ?? holders)];
    if (members.length === 0 || members.some((member) => !holders.includes(member))) {
      throw badField('health.members', 'members', 'Choose among those who are members now.');
    }
    const last = await act.db.healthRound.aggregate({ _max: { number: true } });
    const number = (last._max.number ?? 0) + 1;
    act.append(
      roundOpened,
      { round: number, weights: (await currentWeights(act)).weights, members },
      {},
    );
    return { round: number };
  },
});

export const score = command({
  summary:
    "Gives one's own scores, each from 0 to 1. They are sealed until the last member has answered.",
  does: 'record',
  allow: ['member'],
  relay: ['architect'],
  input: z.object({
    round,
    relayFor: id.optional(),
    scores: byPart,
    reported: fraction
      .optional()
      .describe(
        'H as the member worked it out. It is shown where it differs from the recomputed H.',
      ),
  }),
  async run(act, { round: number, scores, reported = null }) {
    const member = act.self.id;
    const asked = (await requireOpen(act, number)).scores;
    const own = asked.find(({ accountId }) => accountId === member);
    if (!own)
      throw refuse(
        'health.not-asked',
        'This member is not asked in this round.',
        'Wait for the next round.',
      );
    if (own.scoresBody)
      throw refuse(
        'health.scored',
        'This member has given scores in this round already.',
        'They stand as given.',
      );
    const body = act.text(scoresText({ scores, reported }), 'sealed');
    act.append(scoresGiven, { round: number, member }, { scores: body });
    const bodies = asked.map((one) => (one === own ? body : one.scoresBody));
    const closed = bodies.every(Boolean);
    if (closed) await reveal(act, number, bodies);
    return { closed };
  },
});

export const close = command({
  summary: 'Closes a round early and reveals its scores. A missing score stays missing.',
  does: 'record',
  allow: ['architect'],
  inPerson: true,
  input: z.object({ round }),
  async run(act, input) {
    const { number, scores } = await requireOpen(act, input.round);
    await reveal(
      act,
      number,
      scores.map(({ scoresBody }) => scoresBody),
    );
  },
});
