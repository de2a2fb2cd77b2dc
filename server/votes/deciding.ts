// The architect's rulings and decision, and what the clerk adds.
import { z } from 'zod';
import { AUTHORIZED } from '@/lib/access/roles';
import { textOr } from '@/lib/bodies/text';
import { badField, refuse } from '@/lib/refusal';
import { id, prose, revision } from '@/lib/schema';
import { requireLiveRound } from '@/lib/votes/casting';
import { mapTexts, textsOf } from '@/lib/votes/map-texts';
import { WAIVABLE } from '@/lib/votes/motion-view';
import { isSide, position } from '@/lib/votes/position';
import {
  checkBallotRuling,
  checkDecision,
  checkTieBreak,
  checkWaiver,
  DECISIONS,
  isAmended,
  lastVotedText,
  mustWait,
  requireUndecided,
} from '@/lib/votes/rulings';
import type { Act } from '../runner/act';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import { motionDecided, motionNoted, motionRuled, procedureSet } from './kinds';
import { loadMotion } from './load';
import { LONG, relayable } from './opening';
import { presentRoster, procedure } from './roster';
import { closeRound } from './rounds';
import { forwardTexts, textMaker } from './texts';

const byArchitect = { allow: ['architect'], inPerson: true } as const;
const edit = z.object({ id, expects: revision });
const ruling = edit.extend({ reason: prose(2000) });

async function asLastSeen(act: Act, { id, expects }: z.output<typeof edit>) {
  const motion = await loadMotion(act, id);
  requireUndecided(motion);
  expectRevision('This motion', motion.revision, expects);
  return motion;
}

/** The reason for a ruling is public, on a confidential motion too. */
function appendRuling(
  act: Act,
  { id, reason }: z.output<typeof ruling>,
  facts: Omit<z.output<typeof motionRuled.facts>, 'id'>,
) {
  act.append(motionRuled, { id, ...facts }, { reason: act.text(reason, 'review') });
}

export const closeEarly = command({
  summary: 'Closes the open round now. A vote that is missing stays missing.',
  does: 'record',
  ...byArchitect,
  input: ruling,
  async run(act, input) {
    const motion = await asLastSeen(act, input);
    const round = requireLiveRound(motion);
    appendRuling(act, input, { type: 'close-early', target: round.id });
    await closeRound(act, motion, round);
  },
});

export const ruleOnBallot = command({
  summary: 'Confirms a malformed ballot, or rules that a ballot is not counted.',
  does: 'record',
  ...byArchitect,
  input: ruling.extend({ ballot: id, ruling: z.enum(['confirm', 'not-counted']) }),
  async run(act, input) {
    checkBallotRuling(await asLastSeen(act, input), input.ballot, input.ruling);
    appendRuling(act, input, { type: input.ruling, target: input.ballot });
    await forwardTexts(act, input.id);
  },
});

export const waive = command({
  summary: 'Waives one rule of procedure, for this motion alone.',
  does: 'record',
  ...byArchitect,
  input: ruling.extend({ rule: z.enum(WAIVABLE) }),
  async run(act, input) {
    checkWaiver(await asLastSeen(act, input), input.rule);
    appendRuling(act, input, { type: 'waiver', waived: input.rule });
    await forwardTexts(act, input.id);
  },
});

export const breakTie = command({
  summary: 'Chooses among the positions that are tied on an item.',
  does: 'record',
  ...byArchitect,
  input: ruling.extend({
    item: id,
    positions: z.array(position).min(1, 'Choose among those that are tied.').max(100),
  }),
  async run(act, input) {
    const positions = input.positions.filter(isSide);
    checkTieBreak(await asLastSeen(act, input), input.item, positions);
    appendRuling(act, input, { type: 'tie-break', target: input.item, positions });
    await forwardTexts(act, input.id);
  },
});

export const cannotWait = command({
  summary: 'Records the judgement that an irreversible decision cannot wait for an absent member.',
  does: 'record',
  ...byArchitect,
  input: ruling,
  async run(act, input) {
    if (!mustWait(await asLastSeen(act, input))) {
      throw refuse(
        'votes.irreversible',
        'This motion is not waiting for an absent member.',
        'Look at it again.',
      );
    }
    appendRuling(act, input, { type: 'cannot-wait' });
    await forwardTexts(act, input.id);
  },
});

export const decide = command({
  summary: 'Ends a motion: ratifies it, declines it, or decides it under retained authority.',
  does: 'record',
  ...byArchitect,
  input: edit.extend({
    decision: z.enum(DECISIONS),
    /** Without one, the text on which the members last voted. A declined motion has none. */
    resolution: prose(LONG).optional(),
    reason: prose(LONG).optional(),
  }),
  async run(act, input) {
    const { id, decision } = input;
    const motion = await asLastSeen(act, input);
    checkDecision(motion, decision);
    if (decision === 'ratified' && (motion.kind === 'governance' || motion.maintenance))
      act.exercise('amend');
    if (decision !== 'ratified' && !input.reason)
      throw badField('votes.reason', 'reason', 'Say why you do not ratify it.');

    const voted = lastVotedText(motion, (body) => body !== null);
    const text = await act.bodies.holding(new Set([voted ?? ''])).text(voted);
    const resolution = decision === 'declined' ? undefined : input.resolution;
    const amended = resolution !== undefined && isAmended(textOr(text), resolution);
    const body = textMaker(act, motion);
    // An unamended resolution is the very body that was voted on, which anyone can check.
    const unamended = decision === 'declined' ? undefined : (voted ?? undefined);
    act.append(
      motionDecided,
      { id, decision, amended },
      { resolution: amended ? body(resolution) : unamended, reason: body(input.reason) },
    );
    await forwardTexts(act, id);
  },
});

export const note = command({
  summary: 'Attaches a clerk’s note to a motion.',
  does: 'record',
  allow: ['clerk'],
  relay: ['architect'],
  input: z.object({ ...relayable, id, note: prose(LONG) }),
  async run(act, { id, note }) {
    act.append(motionNoted, { id }, { note: textMaker(act, await loadMotion(act, id))(note) });
    await forwardTexts(act, id);
  },
});

export const view = command({
  summary: 'Logs a view of a confidential motion that has ended, and then gives its texts.',
  does: 'record',
  allow: AUTHORIZED,
  secrets: 'scrub',
  view: true,
  input: z.object({ id, purpose: prose(1000) }),
  async run(act, { id, purpose }) {
    const motion = await loadMotion(act, id);
    if (!motion.confidential || !motion.decision) {
      throw refuse(
        'votes.not-restricted',
        'Only a confidential motion that has ended is opened this way.',
        'Read it on its own page.',
      );
    }
    const bodies = textsOf(motion).map(({ body }) => body);
    const info = await act.bodies.info(bodies);
    const restricted = bodies.filter((body) => info.get(body)?.audience === 'restricted');
    const [opened, shown] = [
      await act.open(restricted, { what: 'motion', target: id, purpose }),
      await act.bodies.public.texts(bodies),
    ];
    return mapTexts(motion, (body) => (body && restricted.includes(body) ? opened : shown)(body));
  },
});

export const setProcedure = command({
  summary:
    'Turns the Falsification Steward on or off, and sets the rotation, for motions yet to open.',
  does: 'amend',
  ...byArchitect,
  input: z.object({
    expects: revision,
    steward: z.boolean().default(false),
    rotation: z.array(id).max(1000).default([]),
  }),
  async run(act, { expects, steward, rotation }) {
    expectRevision('The procedure', (await procedure(act)).revision, expects);
    const members = new Set((await presentRoster(act)).map(({ id }) => id));
    const wrong = rotation.findIndex((account) => !members.delete(account));
    if (wrong >= 0) throw badField('votes.rotation', `rotation.${wrong}`, 'Name each member once.');
    act.append(procedureSet, { steward, rotation }, {});
  },
});
