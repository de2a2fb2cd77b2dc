// A motion's entry in a document's running record.
import type { ListItem, PhrasingContent } from 'mdast';
import { toMarkdown } from 'mdast-util-to-markdown';
import { textOr, type Text } from '@/lib/bodies/text';
import type { Clause } from '@/lib/document/clause';
import { formatDate } from '@/lib/time';
import { absenceText } from './absence';
import { positionsByMember } from './count';
import type { ItemView, MotionView } from './motion-view';
import type { Position } from './position';
import { listed, scoreText } from './score';
import {
  JUDGEMENT_NAMES,
  KIND_NAMES,
  memberName,
  numberedName,
  positionName,
  RULING_NAMES,
  STATE_NAMES,
} from './words';

const oneLine = (words: string) => words.trim().split(/\s+/).join(' ');
const plain = (value: string): PhrasingContent => ({ type: 'text', value });
const bold = (value: string): PhrasingContent => ({ type: 'strong', children: [plain(value)] });
const bullet = (...children: PhrasingContent[]): ListItem => ({
  type: 'listItem',
  spread: false,
  children: [{ type: 'paragraph', children }],
});
const given = (label: string, text: Text) =>
  text.state === 'shown' ? [bullet(plain(`${label}: ${oneLine(text.text)}`))] : [];

function itemBullet(motion: MotionView, item: ItemView, label: string): ListItem[] {
  const { count, title } = item;
  if (!count) return [];
  const nameOf = (position: Position) => positionName(item, position);
  const votes = [...positionsByMember(count)].map(([member, positions]) => {
    const unverified = count.unverified.includes(member) ? ' (unverified)' : '';
    return `${memberName(motion, member)}: ${listed(positions.map(nameOf))}${unverified}`;
  });
  const broken =
    count.tieBreak.length > 0 ? ` The architect chose ${listed(count.tieBreak.map(nameOf))}.` : '';
  const heading = title.state === 'shown' ? `${label}, ${title.text}` : label;
  return [
    bullet(
      plain(`${heading}: `),
      bold(scoreText(count, nameOf)),
      plain(`. ${votes.join('; ')}.${broken}`),
    ),
  ];
}

/** A list item with a bold lead-in. Members' words are escaped, so they stay words in Markdown and MDX. */
export function recordEntry(motion: MotionView, zone: string): string {
  const { rounds, decision, steward } = motion;
  const judgement = rounds
    .flatMap(({ ballots }) => ballots)
    .findLast((ballot) => ballot.judgement && !ballot.replaced)?.judgement;
  const judged = judgement ? `, who judged the argument ${JUDGEMENT_NAMES[judgement]}` : '';
  const proposer = motion.proposer && textOr(motion.proposer.name);
  const sentences = [
    ` (${STATE_NAMES[motion.state]}${decision?.time ? `, ${formatDate(decision.time, zone)}` : ''}).`,
    `This was ${KIND_NAMES[motion.kind]}.`,
    proposer && `Proposed by ${proposer}.`,
    motion.draftedBy && `Drafted by ${textOr(motion.draftedBy.name)} for ${proposer}.`,
    steward && `Falsification Steward: ${memberName(motion, steward)}${judged}.`,
    motion.confidential && 'Its texts are restricted.',
  ];
  const details = [
    ...rounds.flatMap((round, at) => {
      const absence = absenceText(motion, round);
      const label = (place: number) =>
        rounds.length > 1 ? `Round ${at + 1}, item ${place + 1}` : `Item ${place + 1}`;
      return [
        ...round.items.flatMap((item, place) => itemBullet(motion, item, label(place))),
        ...(absence ? [bullet(plain(absence))] : []),
      ];
    }),
    ...motion.rulings.flatMap(({ type, reason }) =>
      given(`The architect ${RULING_NAMES[type].toLowerCase()}`, reason),
    ),
    ...given('Verified', motion.verified),
    ...given('Not verified', motion.notVerified),
    ...given(
      motion.amendedSinceVote
        ? 'Resolved, as amended after the vote and not voted again'
        : 'Resolved',
      motion.resolution,
    ),
  ];
  const title = motion.title.state === 'shown' ? `. ${motion.title.text}` : '';
  const entry = bullet(
    bold(`${numberedName(motion)}${title}`),
    plain(sentences.filter(Boolean).join(' ')),
  );
  if (details.length > 0) entry.children.push({ type: 'list', spread: false, children: details });
  const unsafe = ['{', '~', '|', '<'].map((character) => ({
    character,
    inConstruct: 'phrasing' as const,
  }));
  return toMarkdown({ type: 'list', spread: false, children: [entry] }, { bullet: '-', unsafe });
}

export const anchorOf = ({ series, number }: Pick<MotionView, 'series' | 'number'>) =>
  `${series}-${number}`;

/** Puts entries after the last motion that a document tells, with the document's own line ends. */
export function addEntries(source: string, clauses: Clause[], entries: string[]): string {
  const ends = clauses.filter(({ kind }) => kind === 'motion').map(({ end }) => end);
  if (entries.length === 0 || ends.length === 0) return source;
  const end = ends.reduce((a, b) => Math.max(a, b));
  const before = source.slice(0, end).trimEnd();
  const lastStart = clauses.find((clause) => clause.kind === 'motion' && clause.end === end)?.start;
  // After a list item they continue its list. After a section they begin one.
  const gap = source.startsWith('- ', lastStart) ? '\n' : '\n\n';
  const added = `${gap}${entries.join('').trimEnd()}`;
  return (
    before +
    (source.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added) +
    source.slice(before.length)
  );
}
