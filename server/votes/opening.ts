import { z } from 'zod';
import { holdsAny } from '@/lib/access/roles';
import { badField, refuse } from '@/lib/refusal';
import { id, line, prose, revision } from '@/lib/schema';
import { checkReopening } from '@/lib/votes/absence';
import { COUNT_RULE, defaultQuorum, THRESHOLDS } from '@/lib/votes/count';
import { QUESTION_KINDS, ROUND_MODES, SERIES, STAKES, type Series } from '@/lib/votes/motion-view';
import { requireUndecided } from '@/lib/votes/rulings';
import { liveRound, seatOf } from '@/lib/votes/turns';
import { numberedName } from '@/lib/votes/words';
import { counted } from '@/lib/words';
import { holdersOf } from '../accounts/actor';
import { fromCurrentClauses } from '../documents/clauses';
import { newId } from '../ids';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import { decidedAlone, motionOpened, numberTaken } from './kinds';
import { loadMotion } from './load';
import { presentRoster, stewardInTurn } from './roster';
import { itemsInput, openRound } from './rounds';
import { forwardTexts, textMaker } from './texts';

export const LONG = 100_000;
export const relayable = { relayFor: id.optional() };
const byProposer = { allow: ['member', 'architect'], relay: ['architect'] } as const;

/** Without one, the next in its series. Giving one fills a reserved number, or skips ahead. */
const number = z
  .int()
  .min(1, 'Give 1 or more.')
  .max(999_999, 'Give a number of up to six digits.')
  .optional();
const series = z.enum(SERIES).exclude(['architect-decision', 'other']).default('motion');

const numbersTold = fromCurrentClauses((clauses) =>
  clauses.flatMap(({ anchor }) => {
    const [, name, number] = /^([a-z-]+)-(\d{1,6})$/.exec(anchor) ?? [];
    return SERIES.some((one) => one === name) ? { series: name, number: Number(number) } : [];
  }),
);

/** After every number in use, counting those that so far only a document tells. */
export async function nextNumber(context: Context, series: Series): Promise<number> {
  const last = await context.db.motion.findFirst({
    where: { series, number: { not: null } },
    select: { number: true },
    orderBy: { number: 'desc' },
  });
  const told = (await numbersTold(context)).flatMap((one) =>
    one.series === series ? one.number : [],
  );
  return told.reduce((most, number) => Math.max(most, number), last?.number ?? 0) + 1;
}

async function takeNumber(
  act: Act,
  series: Series,
  wanted: number | undefined,
  { orReserved = true } = {},
) {
  const number = wanted ?? (await nextNumber(act, series));
  const holder = await act.db.motion.findFirst({ where: { series, number } });
  if (orReserved && holder?.state === 'reserved' && holder.origin === 'held')
    return { id: holder.id, number };
  if (holder)
    throw badField(
      'votes.number',
      'number',
      `There is a ${numberedName({ series, number })} already.`,
    );
  const id = newId();
  act.append(numberTaken, { id, series, number }, {});
  return { id, number };
}

export const reserve = command({
  summary: 'Reserves a number for a motion that is still to be written.',
  does: 'record',
  allow: ['member', 'clerk', 'architect'],
  input: z.object({ series, number }),
  run: (act, input) => takeNumber(act, input.series, input.number, { orReserved: false }),
});

const question = z.object({
  number,
  title: line(),
  text: prose(LONG),
  kind: z.enum(QUESTION_KINDS).exclude(['unstated']),
  verified: prose(2000).optional(),
  notVerified: prose(2000).optional(),
  confidential: z.boolean().default(false),
});

function questionTexts(act: Act, input: z.output<typeof question>) {
  const body = textMaker(act, input);
  return {
    title: body(input.title),
    text: body(input.text),
    verified: body(input.verified),
    notVerified: body(input.notVerified),
  };
}

async function checkDrafter(act: Act, drafter: string): Promise<void> {
  const holders = await Promise.all(
    (['member', 'clerk', 'architect'] as const).map((role) => holdersOf(act, role)),
  );
  if (drafter !== act.self.id && holders.flat().some(({ id }) => id === drafter)) return;
  throw badField(
    'votes.drafter',
    'draftedBy',
    'Choose a member or officer other than the proposer, or nobody.',
  );
}

export const open = command({
  summary: 'Opens a motion and its first round. Its roster, quorum and threshold are frozen now.',
  does: 'record',
  ...byProposer,
  input: question.extend({
    ...relayable,
    series,
    mode: z.enum(ROUND_MODES).default('vote'),
    /** The rounds that are to follow. Proposals are always followed by one. */
    later: z
      .array(z.enum(ROUND_MODES).exclude(['proposals']))
      .max(9)
      .default([]),
    items: itemsInput,
    quorum: z.int().min(1, 'Give 1 or more.').optional(),
    threshold: z.enum(THRESHOLDS).default('plurality'),
    stakes: z.enum(STAKES).default('ordinary'),
    /** Asks whether a change to ratified text is maintenance, which takes unanimity. */
    maintenance: z.boolean().default(false),
    draftedBy: id.optional(),
    reopens: id.optional(),
  }),
  async run(act, input) {
    const { kind, confidential, mode, stakes, maintenance, draftedBy, reopens } = input;
    const roster = await presentRoster(act);
    if (roster.length === 0)
      throw refuse(
        'votes.no-members',
        'There are no members to vote.',
        'The architect adds them under People.',
      );
    const quorum = input.quorum ?? defaultQuorum(roster.length);
    if (quorum > roster.length)
      throw badField(
        'votes.quorum',
        'quorum',
        `The roster has only ${counted(roster.length, 'member')}.`,
      );
    if (draftedBy) await checkDrafter(act, draftedBy);
    if (reopens) {
      const earlier = await loadMotion(act, reopens);
      checkReopening(earlier, seatOf(earlier, act.self.id));
    }

    const steward = await stewardInTurn(act, roster);
    const taken = await takeNumber(act, input.series, input.number);
    act.append(
      motionOpened,
      {
        ...{
          id: taken.id,
          kind,
          confidential,
          rule: COUNT_RULE,
          quorum,
          stakes,
          maintenance,
          steward,
          draftedBy,
          reopens,
        },
        roster: roster.map(({ id, member }) => ({ member, account: id })),
        threshold: maintenance ? 'unanimous' : input.threshold,
        rounds:
          mode === 'proposals' && input.later.length === 0
            ? [mode, 'vote']
            : [mode, ...input.later],
      },
      questionTexts(act, input),
    );
    await act.settle();
    await openRound(act, await loadMotion(act, taken.id), mode, input.items);
    return taken;
  },
});

export const nextRound = command({
  summary: 'Opens the next round of a motion, or a further one to vote on an amended text.',
  does: 'record',
  ...byProposer,
  input: z.object({
    ...relayable,
    id,
    expects: revision,
    text: prose(LONG).optional(),
    items: itemsInput,
  }),
  async run(act, input) {
    const motion = await loadMotion(act, input.id);
    requireUndecided(motion);
    expectRevision('This motion', motion.revision, input.expects);
    if (liveRound(motion))
      throw refuse('votes.still-open', 'A round is still open.', 'Wait for it to close.');
    // A proposer who lost could otherwise call the vote again for ever, and keep the architect from deciding.
    const announced = motion.planned.length > 0 && motion.proposer?.id === act.self.id;
    if (!announced && !holdsAny(act.self, ['architect'])) {
      throw refuse(
        'votes.next-round',
        'The proposer opens the rounds that were announced, and the architect any round.',
        'Ask the architect.',
        { status: 403 },
      );
    }
    await openRound(act, motion, motion.planned[0] ?? 'vote', input.items, input.text);
  },
});

export const decideAlone = command({
  summary: 'Records a decision made under retained authority, without a vote.',
  does: 'record',
  allow: ['architect'],
  inPerson: true,
  input: question.extend({ kind: question.shape.kind.exclude(['election']), reason: prose(LONG) }),
  async run(act, input) {
    const taken = await takeNumber(act, 'architect-decision', input.number);
    const texts = { ...questionTexts(act, input), reason: textMaker(act, input)(input.reason) };
    act.append(
      decidedAlone,
      { id: taken.id, kind: input.kind, confidential: input.confidential },
      texts,
    );
    await forwardTexts(act, taken.id);
    return taken;
  },
});
