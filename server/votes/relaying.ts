// Taking a round to a model's chat window, and reading what comes back.
import { z } from 'zod';
import { refuse } from '@/lib/refusal';
import { id, prose } from '@/lib/schema';
import type { Motion, Round } from '@/lib/votes/motion-view';
import { argumentPrompt, ballotPrompt } from '@/lib/votes/prompts';
import {
  awaitsArgument,
  ballotsOpenTo,
  hasSeenBallots,
  liveRound,
  nextStep,
  seatOf,
  standingBallot,
} from '@/lib/votes/turns';
import { command, query } from '../runner/operation';
import { settings } from '../settings/settings';
import { motionRuled } from './kinds';
import { loadMotion } from './load';
import { LONG, relayable } from './opening';
import { holderView } from './view';
import { byMember, readPasted, seated } from './voting';

/** Whether a member's prompt would show the relayer a sealed ballot that they have not seen. */
function wouldUnseal(motion: Motion, round: Round, member: string, relayer: string): boolean {
  const own = seatOf(motion, relayer);
  const unseen = ballotsOpenTo(motion, round, member).filter(
    (ballot) =>
      ballot.member !== member && ballot.member !== own && ballot.relayedBy?.id !== relayer,
  );
  return unseen.length > 0 && !hasSeenBallots(motion, round, relayer);
}

export const prompt = query({
  summary: 'The complete prompt for a member’s next step in a motion.',
  ...byMember,
  input: z.object({ ...relayable, id }),
  async run(context, { id }) {
    const { motion, round, member } = await seated(context, id);
    const { relayedBy } = context.self;
    const argues = awaitsArgument(motion, round) && member === motion.steward;
    const due =
      nextStep(motion).members.includes(member) ||
      round.absent.includes(member) ||
      standingBallot(round, member) !== null;
    if (!due || (awaitsArgument(motion, round) && !argues)) return { step: 'wait' } as const;
    if (relayedBy && wouldUnseal(motion, round, member, relayedBy))
      return { step: 'unseal' } as const;
    const [view, { name }] = await Promise.all([holderView(context, motion), settings(context)]);
    return argues
      ? ({ step: 'argue', prompt: argumentPrompt(name, view, member) } as const)
      : ({ step: 'cast', prompt: ballotPrompt(name, view, member) } as const);
  },
});

export const unseal = command({
  summary:
    'Puts on the record that the caller reads sealed ballots, to relay them to the model whose turn it is.',
  allow: ['architect'],
  inPerson: true,
  input: z.object({ id }),
  async run(act, { id }) {
    const motion = await loadMotion(act, id);
    const round = liveRound(motion);
    const due = motion.roster.filter(
      (member) =>
        round &&
        nextStep(motion).members.includes(member.id) &&
        wouldUnseal(motion, round, member.id, act.self.id),
    );
    const model = await act.db.account.findFirst({
      where: { id: { in: due.flatMap(({ account }) => account ?? []) }, nature: 'model' },
    });
    if (!round || !model)
      throw refuse(
        'votes.sealed',
        'No model is waiting to be shown sealed ballots.',
        'They open to all when the round closes.',
      );
    act.append(motionRuled, { id, type: 'saw-ballots', target: round.id }, {});
  },
});

export const read = query({
  summary: 'Reads a pasted ballot, and says what is in doubt. Nothing is recorded.',
  ...byMember,
  input: z.object({ ...relayable, id, text: prose(LONG) }),
  async run(context, { id, text }) {
    const { motion, member } = await seated(context, id);
    return readPasted(context, motion, member, text);
  },
});
