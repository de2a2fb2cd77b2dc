// Opening a round, and moving it on once its members have answered.
import { z } from 'zod';
import { textOr } from '@/lib/bodies/text';
import { badField } from '@/lib/refusal';
import { line } from '@/lib/schema';
import type { Motion, Round, RoundMode } from '@/lib/votes/motion-view';
import { earnedState, liveRound } from '@/lib/votes/turns';
import { newId } from '../ids';
import { inAudience } from '../review/candidates';
import type { Act } from '../runner/act';
import { loadMotion } from './load';
import { openedToSteward, roundClosed, roundOpened } from './round-kinds';
import { forwardTexts, textMaker } from './texts';

const MOST_ITEMS = 20;
const MOST_OPTIONS = 40;

/** With none, the motion as a whole is the one item. */
export const itemsInput = z
  .array(
    z.object({
      title: line().optional(),
      /** A string with several lines is several options. In an election they are members' names. */
      options: z
        .array(z.string())
        .default([])
        .transform((given) =>
          given.flatMap((lines) => lines.split(/\r?\n/)).filter((name) => name.trim() !== ''),
        )
        .pipe(z.array(line()).max(MOST_OPTIONS, `An item has at most ${MOST_OPTIONS} options.`)),
      picks: z.int().min(1, 'Give 1 or more.').default(1),
    }),
  )
  .max(MOST_ITEMS, `A round has at most ${MOST_ITEMS} items.`)
  .default([]);

type ItemInput = z.output<typeof itemsInput>[number];

interface Option {
  name?: string;
  candidate?: string;
}

/** Candidates are matched to members, since that is what lets a self-vote be barred. */
function candidates(
  names: string[],
  roster: { id: string; name: string }[],
  path: string,
): Option[] {
  if (names.length === 0) return roster.map(({ id }) => ({ candidate: id }));
  return names.map((given) => {
    const [member, another] = roster.filter(
      ({ name }) => name.toLowerCase() === given.toLowerCase(),
    );
    if (member && !another) return { candidate: member.id };
    throw badField('votes.candidate', path, `"${given}" is not the name of exactly one member.`);
  });
}

function checkItem(
  { title, options: names, picks }: ItemInput,
  options: Option[],
  several: boolean,
  path: string,
) {
  const fault = (field: string, message: string) =>
    badField('votes.item', `${path}.${field}`, message);
  if (several && !title) throw fault('title', 'Where there are several items, each needs a title.');
  if (options.length === 1)
    throw fault('options', 'Give at least two options, or none for approve, revise or reject.');
  if (new Set(names.map((name) => name.toLowerCase())).size < names.length)
    throw fault('options', 'Give each option once.');
  if (picks > 1 && picks >= options.length)
    throw fault('picks', 'There must be more options than are to be picked.');
}

export async function openRound(
  act: Act,
  motion: Motion,
  mode: RoundMode,
  given: ItemInput[],
  text?: string,
): Promise<void> {
  if (mode === 'proposals' && given.length > 0) {
    throw badField(
      'votes.item',
      'items.0.title',
      'A round of proposals has no items. Give them when the vote on the proposals opens.',
    );
  }
  const body = textMaker(act, motion);
  const nameOf = await act.bodies.public.texts(motion.roster.map(({ name }) => name));
  const roster = motion.roster.map(({ id, name }) => ({ id, name: textOr(nameOf(name)) }));
  const texts: Record<string, string | undefined> = { text: body(text) };
  const wanted: ItemInput[] =
    given.length > 0 || mode === 'proposals' ? given : [{ options: [], picks: 1 }];

  const items = wanted.map((item, at) => {
    const options: Option[] =
      motion.kind === 'election'
        ? candidates(item.options, roster, `items.${at}.options`)
        : item.options.map((name) => ({ name }));
    checkItem(item, options, wanted.length > 1, `items.${at}`);
    const withText = (words: string | undefined) => {
      const id = newId();
      texts[id] = body(words);
      return id;
    };
    return {
      id: withText(item.title),
      picks: item.picks,
      options: options.map(({ name, candidate }) => ({ id: withText(name), candidate })),
    };
  });
  act.append(roundOpened, { motion: motion.id, round: newId(), mode, items }, texts);
  await forwardTexts(act, motion.id);
}

/** Choices become public here and now, so that no review can bury a dissent. */
export async function closeRound(act: Act, motion: Motion, round: Round): Promise<void> {
  act.append(roundClosed, { motion: motion.id, round: round.id }, {});
  const rows = await act.db.ballot.findMany({
    where: { roundId: round.id },
    orderBy: { sequence: 'asc' },
  });
  await act.move(
    rows.flatMap(({ factsBody }) => factsBody ?? []),
    'public',
    'reveal',
  );
  if (!motion.confidential) {
    const texts = round.ballots
      .flatMap(({ text, conditions, model }) => [text, conditions, model])
      .filter((body) => body !== null);
    await act.move(await inAudience(act, texts, 'sealed'), 'review', 'offer');
  }
  await forwardTexts(act, motion.id);
}

/** After a ballot or an absence: opens the ballots to the steward, or closes the round. */
export async function moveOn(act: Act, id: string): Promise<void> {
  await act.settle();
  const motion = await loadMotion(act, id);
  const round = liveRound(motion);
  if (!round) return;
  const state = earnedState(motion, round);
  if (state === 'closed') await closeRound(act, motion, round);
  else if (state !== round.state) act.append(openedToSteward, { motion: id, round: round.id }, {});
}
