// The record in a preview's terms. These texts are compared with a file's, and never shown.
import { textOr } from '@/lib/bodies/text';
import { localDate } from '@/lib/time';
import { fold } from '@/lib/vote-import/fold';
import { identityOf } from '@/lib/vote-import/motion-name';
import type { Recorded } from '@/lib/vote-import/plan';
import type { ImportedMotion } from '@/lib/vote-import/preview';
import { defaultQuorum } from '@/lib/votes/count';
import { stands } from '@/lib/votes/count-item';
import type { Motion, Series } from '@/lib/votes/motion-view';
import { optionPosition, type Position } from '@/lib/votes/position';
import { numberedName } from '@/lib/votes/words';
import type { TextOf } from '../bodies/way';
import type { Act } from '../runner/act';
import { chunks } from '../store/chunks';
import { loadMotions } from '../votes/load';

interface Named {
  series: string;
  number: number | null;
  label: string | null;
  title: string | null;
}

const nameOf = ({ series, number, label, title }: Named, text: TextOf) => ({
  label:
    number === null
      ? textOr(text(label), '') || null
      : numberedName({ series: series as Series, number }),
  title: textOr(text(title), ''),
});

/** Of a motion held here only what is public is compared, so that no file can probe the rest. */
const textsOf = ({ origin, roster, rounds, label, title, decision }: Motion) => [
  ...roster.map(({ name }) => name),
  ...(origin === 'held'
    ? []
    : [
        ...[label, title, decision?.reason],
        ...rounds.flatMap(({ items }) =>
          items.flatMap((item) => [item.title, ...item.options.map(({ name }) => name)]),
        ),
        ...rounds.flatMap(({ ballots }) =>
          ballots.flatMap(({ choices }) => choices.map(({ words }) => words)),
        ),
      ]),
];

function recordedOf(motion: Motion, text: TextOf, zone: string): Recorded {
  const words = (body: string | null | undefined) => textOr(text(body), '');
  const names = new Map(motion.roster.map(({ id, name }) => [id, words(name)]));
  const { id, state, openedAt } = motion;
  const outcome =
    state === 'ratified' || state === 'decided'
      ? 'ratified'
      : state === 'declined'
        ? state
        : 'undecided';
  const reason = words(motion.decision?.reason);
  return {
    ...{ id, held: motion.origin === 'held', ...nameOf(motion, text) },
    date: openedAt === null ? null : localDate(openedAt, zone),
    decision: outcome !== 'undecided' || reason ? { outcome, words: reason } : null,
    items: motion.rounds
      .filter((round) => round.state === 'closed')
      .flatMap((round) =>
        round.items.map((item) => {
          const options = new Map<Position, Position>(
            item.options.map((one) => [
              optionPosition(one.id),
              optionPosition(fold(words(one.name))),
            ]),
          );
          const choices = new Map(
            round.ballots
              .filter(stands)
              .map((one) => [one.member, one.choices.find((choice) => choice.item === item.id)]),
          );
          const ballots = [...names].map(([member, name]) => {
            const [position = 'missing'] = choices.get(member)?.positions ?? [];
            return {
              member: name,
              position: options.get(position) ?? position,
              words: words(choices.get(member)?.words),
            };
          });
          return { title: words(item.title) || null, ballots };
        }),
      ),
  };
}

/** The recorded motions that any of these could be. */
export async function recordedLike(act: Act, wanted: ImportedMotion[], zone: string) {
  const rows = await act.db.motion.findMany({
    select: {
      id: true,
      origin: true,
      series: true,
      number: true,
      labelBody: true,
      titleBody: true,
      quorum: true,
    },
    orderBy: { serial: 'asc' },
  });
  const unnumbered = rows.filter(({ number, origin }) => number === null && origin !== 'held');
  const nameText = await act.consult(unnumbered.flatMap((row) => [row.labelBody, row.titleBody]));
  const identities = new Set(wanted.map(identityOf));
  const untitled = wanted.filter((motion) => motion.untitled);
  const quorums = new Set(
    untitled.flatMap(({ items }) => items.map(({ ballots }) => defaultQuorum(ballots.length))),
  );
  const alike = rows.filter(
    (row) =>
      identities.has(
        identityOf(nameOf({ ...row, label: row.labelBody, title: row.titleBody }, nameText)),
      ) ||
      (row.origin === 'imported' && quorums.has(row.quorum)),
  );

  const motions: Motion[] = [];
  for (const part of chunks(alike, 50)) {
    motions.push(...(await loadMotions(act, { id: { in: part.map(({ id }) => id) } })));
  }
  const text = await act.consult(motions.flatMap(textsOf));
  return {
    text,
    motions: new Map(motions.map((motion) => [motion.id, motion])),
    recorded: motions.map((motion) => recordedOf(motion, text, zone)),
    numbers: new Set(rows.map(({ series, number }) => `${series} ${number}`)),
  };
}
