// What members do in a round, directly or by relay.
import { z } from 'zod';
import { holdsAny } from '@/lib/access/roles';
import { badField, refuse } from '@/lib/refusal';
import { id, line, prose } from '@/lib/schema';
import { signature } from '@/lib/signing/statements';
import { checkAbsence } from '@/lib/votes/absence';
import { checkArgument, checkBallot, requireLiveRound, requireSeat } from '@/lib/votes/casting';
import { JUDGEMENTS, type Motion } from '@/lib/votes/motion-view';
import { position } from '@/lib/votes/position';
import { paperFor } from '@/lib/votes/prompts';
import { differsFromText, readBallot, stampFlags } from '@/lib/votes/read-ballot';
import { seatOf, standingBallot } from '@/lib/votes/turns';
import { newId } from '../ids';
import { checkSignature, refuseUnsigned } from '../member-keys/signed';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { settings } from '../settings/settings';
import { motionArgued } from './kinds';
import { loadMotion } from './load';
import { LONG, relayable } from './opening';
import { rotation } from './roster';
import { BALLOT_TEXTS, ballotCast, memberAbsent } from './round-kinds';
import { moveOn } from './rounds';
import { forwardTexts, textMaker } from './texts';
import { holderView } from './view';

export const byMember = { allow: ['member'], relay: ['architect'] } as const;

/** A motion, and who the caller is on it. No input names the voter, so nobody votes as another. */
export async function seated(context: Context, id: string) {
  const motion = await loadMotion(context, id);
  const round = requireLiveRound(motion);
  return { motion, round, member: requireSeat(motion, seatOf(motion, context.self.id)) };
}

async function readPasted(context: Context, motion: Motion, member: string, pasted: string) {
  const [view, { zone }] = await Promise.all([holderView(context, motion), settings(context)]);
  return readBallot(pasted, paperFor(view, member, zone));
}

export const argue = command({
  summary: 'Makes the Falsification Steward’s argument against a motion.',
  does: 'record',
  ...byMember,
  input: z.object({ ...relayable, id, argument: prose(LONG) }),
  async run(act, { id, argument }) {
    const { motion, member } = await seated(act, id);
    checkArgument(motion, member);
    act.append(motionArgued, { id }, { argument: textMaker(act, motion)(argument) });
    await forwardTexts(act, id);
  },
});

export const cast = command({
  summary: 'Casts a ballot, or replaces one’s own. It is sealed until the round closes.',
  does: 'record',
  ...byMember,
  input: z.object({
    ...relayable,
    id,
    round: id,
    /** By the id of each item. */
    choices: z.record(id, z.array(position).max(100)).default({}),
    /** The member's reasons or proposal. When relayed, the whole reply as it was pasted. */
    text: prose(LONG).optional(),
    conditions: prose(LONG).optional(),
    model: line().optional(),
    judgement: z.enum(JUDGEMENTS).optional(),
    /** The member who drafted it for the caller. */
    draftedBy: id.optional(),
    signature: signature
      .optional()
      .describe('Of the ballot’s statement, by the caller’s registered key.'),
  }),
  async run(act, input) {
    const { id, text, draftedBy, judgement = null } = input;
    const { motion, round, member } = await seated(act, id);
    if (round.id !== input.round)
      throw refuse(
        'votes.closed',
        'That round has closed.',
        'Read the round that is open now, and vote in that.',
      );
    const relayed = act.self.relayedBy !== undefined;
    if (!text && (relayed || round.mode === 'proposals')) {
      throw badField(
        'votes.text',
        'text',
        relayed ? 'Paste the model’s reply.' : 'Give your proposal.',
      );
    }
    const read = relayed && text ? await readPasted(act, motion, member, text) : null;
    const choices = round.items.map((item) => ({
      item: item.id,
      positions: input.choices[item.id] ?? [],
    }));
    const entered = choices.map(({ positions }) => positions);
    const { flags, replaces } = checkBallot(motion, {
      member,
      relayed,
      choices: entered,
      judgement,
    });
    if (Object.keys(input.choices).length > choices.length)
      throw badField('votes.choice', 'choices', 'Choose only on the items of this round.');
    if (relayed && !input.model)
      throw badField('votes.model', 'model', 'Say which version of the model wrote this.');
    if (
      draftedBy &&
      (draftedBy === member || !motion.roster.some((other) => other.id === draftedBy))
    ) {
      throw badField(
        'votes.drafter',
        'draftedBy',
        'Choose another member of the roster, or nobody.',
      );
    }
    if (read) {
      flags.push(...read.flags, ...stampFlags(read.stampedAt, round.openedAt ?? 0, act.now));
      if (differsFromText(read, entered)) flags.push('differs-from-text');
    }

    if (input.signature) {
      const signed = {
        motion: id,
        round: round.id,
        choices,
        judgement,
        replaces: replaces ?? null,
      };
      await checkSignature(act, signed, input.signature);
    } else if (standingBallot(round, member)?.signed) await refuseUnsigned(act);

    const sealed = (words = '') => act.text(words, 'sealed');
    const ballot = newId();
    act.append(
      ballotCast,
      {
        ...{
          id: ballot,
          motion: id,
          round: round.id,
          member,
          choices,
          judgement,
          flags,
          draftedBy,
          replaces,
        },
        signature: input.signature,
        stampedAt: read?.stampedAt ?? null,
        given: BALLOT_TEXTS.filter((name) => input[name] !== undefined),
      },
      { text: sealed(text), conditions: sealed(input.conditions), model: sealed(input.model) },
      { audience: 'sealed' },
    );
    await moveOn(act, id);
    return { ballot, flags };
  },
});

export const absent = command({
  summary: 'Records a member as absent from the open round. They can still vote until it closes.',
  does: 'record',
  allow: ['architect', 'member'],
  input: z.object({ id, member: id }),
  async run(act, { id, member }) {
    const motion = await loadMotion(act, id);
    // An absence can close a round, so no member may declare another's.
    if (!holdsAny(act.self, ['architect']) && seatOf(motion, act.self.id) !== member) {
      throw refuse(
        'votes.own-name',
        'An absence is recorded by the member, or by the architect.',
        'Ask the architect.',
        { status: 403 },
      );
    }
    const steward = checkAbsence(motion, member, await rotation(act));
    act.append(
      memberAbsent,
      { motion: id, round: requireLiveRound(motion).id, member, steward },
      {},
    );
    await moveOn(act, id);
  },
});
