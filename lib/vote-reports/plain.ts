import { DEFAULT_TITLES } from '@/lib/access/roles';
import { retitled, type Titles } from '@/lib/appearance/titles';
import { textOr } from '@/lib/bodies/text';
import type { MotionView } from '@/lib/votes/motion-view';
import { listed, scoreText, statedText } from '@/lib/votes/score';
import { STATE_NAMES } from '@/lib/votes/words';
import { groupsOf } from './figures';
import { motionHeading, pollsOf, type Poll } from './polls';
import { verificationText } from './verification';

/** Past this many members, a table counts them in groups instead of giving each a column. */
export const FEW_MEMBERS = 7;

/** Null unless the stated tally is not what the ballots give. */
export const statedOtherwise = ({ count, nameOf }: Poll) =>
  count.stated && count.statedDiffers ? statedText(count.stated, nameOf) : null;

export const tieBreakText = ({ count, nameOf }: Poll) =>
  count.tieBreak.length > 0 ? `broke the tie for ${listed(count.tieBreak.map(nameOf))}` : null;

function pollText(poll: Poll, titles: Titles): string {
  const { motion, count, nameOf, part, positions } = poll;
  const names = new Map(motion.roster.map(({ id, name }) => [id, textOr(name)]));
  const who = (members: string[]) =>
    names.size > FEW_MEMBERS ? members.length : listed(members.map((id) => names.get(id) ?? ''));
  const groups = positions.size > 0 ? groupsOf(count) : [];
  const [stated, tieBreak] = [statedOtherwise(poll), tieBreakText(poll)];
  return [
    `${part || 'Advice'}: ${scoreText(count, nameOf)}.`,
    stated && `Stated as ${stated}.`,
    groups.length > 0 &&
      `(${groups.map(({ position, members }) => `${nameOf(position)}: ${who(members)}`).join('; ')}.)`,
    tieBreak && `${retitled('The architect', titles)} ${tieBreak}.`,
    verificationText(poll),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A motion's voting table in words, for feeds and search. */
export const votingTableText = (motion: MotionView, titles = DEFAULT_TITLES) =>
  [
    `${motionHeading(motion)} (${retitled(STATE_NAMES[motion.state], titles)}).`,
    ...pollsOf(motion).map((poll) => pollText(poll, titles)),
  ].join(' ');
