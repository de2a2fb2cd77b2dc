// Taking a round to a model's chat window.
import { z } from 'zod';
import { refuse } from '@/lib/refusal';
import { id } from '@/lib/schema';
import type { Motion, Round } from '@/lib/votes/motion-view';
import { argumentPrompt, ballotPrompt, paperFor } from '@/lib/votes/prompts';
import {
  awaitsArgument,
  ballotsOpenTo,
  hasSeenBallots,
  liveRound,
  nextStep,
  seatOf,
  standingBallot,
} from '@/lib/votes/turns';
import type { BallotPaper } from '@/lib/votes/read-ballot';
import { command, query } from '../runner/operation';
import { settings } from '../settings/settings';
import { motionRuled } from './kinds';
import { loadMotion } from './load';
import { relayable } from './opening';
import { holderView } from './view';
import { byMember, seated } from './voting';

/** Whether a member's prompt would show the relayer a sealed ballot that they have not seen. */
function wouldUnseal(motion: Motion, round: Round, member: string, relayer: string): boolean {
  const own = seatOf(motion, relayer);
  const unseen = ballotsOpenTo(motion, round, member).filter(
    (ballot) =>
      ballot.member !== member && ballot.member !== own && ballot.relayedBy?.id !== relayer,
  );
  return unseen.length > 0 && !hasSeenBallots(motion, round, relayer);
}

interface Turn {
  step: 'argue' | 'cast' | 'wait' | 'unseal';
  prompt: string | null;
  /** What a reply is read against. It is there out of turn too, for a steward who voted early. */
  paper: BallotPaper | null;
}

export const prompt = query({
  summary: 'The complete prompt for a member’s next step in a motion.',
  ...byMember,
  input: z.object({ ...relayable, id }),
  async run(context, { id }) {
    const { motion, round, member } = await seated(context, id);
    const { relayedBy } = context.self;
    const [view, { name, zone }] = await Promise.all([
      holderView(context, motion),
      settings(context),
    ]);
    const turn = (step: Turn['step'], prompt: string | null = null): Turn => ({
      step,
      prompt,
      paper: awaitsArgument(motion, round) ? null : paperFor(view, member, zone),
    });
    const due = nextStep(motion).members.includes(member);
    if (awaitsArgument(motion, round))
      return due ? turn('argue', argumentPrompt(name, view, member)) : turn('wait');
    if (!due && !round.absent.includes(member) && !standingBallot(round, member))
      return turn('wait');
    if (relayedBy && wouldUnseal(motion, round, member, relayedBy)) return turn('unseal');
    return turn('cast', ballotPrompt(name, view, member));
  },
});

export const unseal = command({
  summary:
    'Puts on the record that the caller reads sealed ballots, to relay them to the model whose turn it is.',
  does: 'record',
  allow: ['architect'],
  inPerson: true,
  input: z.object({ id }),
  async run(act, { id }) {
    const motion = await loadMotion(act, id);
    const round = liveRound(motion);
    const waiting = new Set([...nextStep(motion).members, ...(round?.absent ?? [])]);
    const due = motion.roster.filter(
      ({ id }) => round && waiting.has(id) && wouldUnseal(motion, round, id, act.self.id),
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
