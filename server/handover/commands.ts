import { z } from 'zod';
import { STAGE_WORDS, TERM_NAMES, TERMS, trialWords, type StageState } from '@/lib/handover/stage';
import { badField, refuse } from '@/lib/refusal';
import { id, line, revision } from '@/lib/schema';
import { grantRevoked } from '../grants/kinds';
import { note, toReview } from '../offices/notes';
import { byArchitect, targetOf } from '../offices/offices';
import { relayable } from '../offices/seats';
import { offer } from '../review/candidates';
import type { Reviewable } from '../review/reviewable';
import type { Act } from '../runner/act';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import { stageBegun, stageConfirmed, stageDrafted, stageReversed } from './kinds';
import { confirmers, findStage } from './read';

const edit = { stage: revision, expects: revision };

/** The stage, if it is as the caller saw it and in one of these states. */
async function stageIn(
  act: Act,
  input: { stage: number; expects: number },
  states: StageState[],
  next: string,
) {
  const stage = await findStage(act, input.stage);
  expectRevision('This stage', stage.revision, input.expects);
  if (states.includes(stage.state)) return stage;
  throw refuse('handover.state', `Stage ${stage.number}: ${STAGE_WORDS[stage.state]}.`, next);
}

const length = (most: number) =>
  z.int().min(1, 'Give at least one.').max(most, `Give at most ${most}.`);

export const draft = command({
  summary: 'Drafts a stage of handover for review or, given its number, one that has not begun.',
  does: 'record',
  allow: ['clerk', 'architect'],
  relay: ['architect'],
  input: z.object({
    ...relayable,
    stage: revision.optional(),
    expects: revision.optional(),
    title: line(),
    ...{ criteria: note, transferred: note, retained: note, reversal: note },
    ballots: length(1000).describe('The trial ends after this many motions are voted on…'),
    days: length(3660).describe('…or after this many days, whichever comes first.'),
  }),
  async run(act, { ballots, days, expects = -1, ...input }) {
    if (input.stage !== undefined) {
      const next = 'Its terms are fixed once its trial begins. Draft another stage.';
      await stageIn(act, { stage: input.stage, expects }, ['drafted', 'stated'], next);
    }
    const stage = input.stage ?? (await act.db.handoverStage.count()) + 1;
    const body = (text: string) => act.text(text, 'review');
    const { texts } = act.append(
      stageDrafted,
      { stage, ballots, days },
      {
        title: body(input.title),
        criteria: body(input.criteria),
        transferred: body(input.transferred),
        retained: body(input.retained),
        reversal: body(input.reversal),
      },
    );
    const bodies = [texts.title, ...TERM_NAMES.map((term) => texts[term])];
    await offer(act, 'stage', targetOf(stage), bodies);
    return { stage };
  },
});

export const begin = command({
  summary: 'Begins the trial of a stage whose terms are public.',
  does: 'grant',
  ...byArchitect,
  input: z.object(edit),
  async run(act, input) {
    await stageIn(act, input, ['stated'], 'A trial begins once, after its terms pass review.');
    const where = { beganAt: { not: null }, outcome: null };
    const other = await act.db.handoverStage.findFirst({ where });
    if (other) {
      throw refuse(
        'handover.one-at-a-time',
        `Stage ${other.number} has been neither made permanent nor reversed.`,
        'Settle that stage first.',
      );
    }
    act.append(stageBegun, { stage: input.stage }, {});
  },
});

export const reverse = command({
  summary: 'Reverses a stage that is not yet permanent, and revokes the grants made under it.',
  does: 'protect',
  ...byArchitect,
  input: z.object({ ...edit, reason: note.describe('Public after review.') }),
  async run(act, input) {
    const next = 'A stage is reversed from the start of its trial until it is made permanent.';
    const { number: stage } = await stageIn(act, input, ['in-trial', 'tried'], next);
    const texts = { reason: act.text(input.reason, 'review') };
    await toReview(act, act.append(stageReversed, { stage }, texts), 'reason');
    const where = { stage, revokedAt: null, until: { gt: act.now } };
    for (const { number } of await act.db.grant.findMany({ where, orderBy: { number: 'asc' } }))
      act.append(grantRevoked, { grant: number }, {});
  },
});

export const confirm = command({
  summary: 'Records the vote, held after its trial, that makes a stage permanent.',
  does: 'grant',
  ...byArchitect,
  input: z.object({ ...edit, motion: id }),
  async run(act, { motion, ...input }) {
    const stage = await stageIn(act, input, ['tried'], 'It is voted on once its trial is over.');
    if (!(await confirmers(act, stage)).some(({ id }) => id === motion)) {
      throw badField(
        'handover.vote',
        'motion',
        'Choose a motion that was opened here after the trial, approved by the members and ratified.',
      );
    }
    act.append(stageConfirmed, { stage: stage.number, motion }, {});
  },
});

export const stageReviews: Reviewable = {
  subject: 'stage',
  ownWork: true,
  async preview({ db, bodies: { review } }, { target, bodies: [title, ...terms] }) {
    const number = Number(target);
    const { ballots, days } = await db.handoverStage.findUniqueOrThrow({ where: { number } });
    const text = await review.texts([title, ...terms]);
    return {
      title: `Stage ${number} of the handover`,
      parts: [
        { label: 'Title', text: text(title) },
        ...TERM_NAMES.map((term, at) => ({ label: TERMS[term], text: text(terms[at]) })),
        { label: 'Trial', text: trialWords({ ballots, days }) },
      ],
      path: `/console/handover/${number}`,
    };
  },
};
