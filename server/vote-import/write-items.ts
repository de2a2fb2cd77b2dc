import { textOr } from '@/lib/bodies/text';
import { saysUnverified } from '@/lib/vote-import/cell-words';
import { fold, oneLine } from '@/lib/vote-import/fold';
import type { Cast, ImportedItem } from '@/lib/vote-import/preview';
import { defaultQuorum, type StatedTally } from '@/lib/votes/count';
import type { Motion, Round } from '@/lib/votes/motion-view';
import { isOption, optionId, optionPosition } from '@/lib/votes/position';
import type { TextOf } from '../bodies/way';
import { newId } from '../ids';
import { chunks } from '../store/chunks';
import type { Entries } from './entries';
import { ballotsImported, itemImported, seatsImported, type BallotFacts } from './kinds';

const BALLOTS_IN_AN_ENTRY = 2000;

export interface ItemToWrite extends ImportedItem {
  stated?: StatedTally | null;
}

export interface Writing {
  entries: Entries;
  memberOf: (name: string) => string;
  /** Reads the texts of the motions that are being added to. */
  text: TextOf;
}

function writeBallots(
  { entries, memberOf, text }: Writing,
  item: string,
  given: ItemToWrite,
  before?: Round,
) {
  const known = before?.items[0]?.options ?? [];
  const optionIds = new Map(known.map(({ id, name }) => [fold(textOr(text(name), id)), id]));
  const options: { id: string; place: number; name: string }[] = [];

  const factsOf = (member: string, { position, words, notes }: Cast): BallotFacts => {
    if (position === null) throw new Error('A cell that is in question cannot be written.');
    if (isOption(position) && !optionIds.has(optionId(position))) {
      const option = {
        id: newId(),
        place: optionIds.size,
        name: entries.text('option', oneLine(words)),
      };
      options.push(option);
      optionIds.set(optionId(position), option.id);
    }
    return {
      member,
      position: isOption(position)
        ? optionPosition(optionIds.get(optionId(position)) ?? '')
        : position,
      words: entries.words(words),
      notes: entries.optional('notes', notes),
      unverified: saysUnverified(words) || undefined,
    };
  };

  const ballots = given.ballots.flatMap((ballot) => {
    if (ballot.position === 'missing' && !ballot.words && !ballot.notes) return [];
    const member = memberOf(ballot.member);
    const earlier = (ballot.earlier ?? []).map((cast) => ({
      ...factsOf(member, cast),
      replaced: true as const,
    }));
    return [...earlier, factsOf(member, ballot)];
  });
  const voted = new Set(before?.ballots.map(({ member }) => member));
  const replaces = ballots.map(({ member }) => member).filter((member) => voted.has(member));
  for (const [at, part] of chunks(ballots, BALLOTS_IN_AN_ENTRY).entries()) {
    const from = (before?.ballots.length ?? 0) + at * BALLOTS_IN_AN_ENTRY;
    const once = at === 0 ? { options, replaces } : { options: [], replaces: [] };
    entries.add(ballotsImported, { item, from, ballots: part, ...once }, {});
  }
}

/** Adds items, seats and ballots to a motion: a new one, or `before`, which an earlier import made. */
export function writeItems(
  writing: Writing,
  motion: string,
  items: ItemToWrite[],
  before?: Motion,
): void {
  const { entries, memberOf, text } = writing;
  const rounds = before?.rounds ?? [];
  const seated = new Set(before?.roster.map(({ id }) => id));
  const from = seated.size;
  let place = rounds.length;

  for (const item of items) {
    const round = rounds.find(
      (one) => fold(textOr(text(one.items[0]?.title), '')) === fold(item.title ?? ''),
    );
    const id = round?.id ?? newId();
    if (!round) {
      const facts = { id, motion, place: place++, stated: item.stated ?? null };
      entries.add(itemImported, facts, { title: entries.optional('title', item.title) });
    }
    for (const { member } of item.ballots) seated.add(memberOf(member));
    writeBallots(writing, id, item, round);
  }
  const members = [...seated].slice(from);
  if (members.length > 0)
    entries.add(seatsImported, { motion, from, members, quorum: defaultQuorum(seated.size) }, {});
}
