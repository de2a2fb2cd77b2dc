// Reports are about items, whatever motion and round they were put in.
import { textOr } from '@/lib/bodies/text';
import { positionsByMember, type Count } from '@/lib/votes/count';
import { stands } from '@/lib/votes/count-item';
import type { BallotView, ItemView, MotionView, RoundView } from '@/lib/votes/motion-view';
import type { Position } from '@/lib/votes/position';
import { motionName, positionName } from '@/lib/votes/words';

/** One item, as it was put to the members and counted. */
export interface Poll {
  motion: MotionView;
  round: RoundView;
  item: ItemView;
  count: Count;
  /** What tells it from the motion's other items; empty where there are none. */
  part: string;
  nameOf: (position: Position) => string;
  positions: Map<string, Position[]>;
  /** The ballots that stand, by member. */
  ballots: Map<string, BallotView>;
}

/** "Motion 28. A public constitution", or as much of that as is public. */
export function motionHeading(motion: MotionView): string {
  const title = textOr(motion.title, '');
  const unnamed = motion.number === null && motion.label.state !== 'shown';
  return title && unnamed ? title : [motionName(motion), title].filter(Boolean).join('. ');
}

/** "Motion 28", or the title of what has no number. */
export const motionShortName = (motion: MotionView) =>
  motion.number === null && motion.label.state !== 'shown'
    ? motionHeading(motion)
    : motionName(motion);

export function partName(motion: MotionView, round: RoundView, item: ItemView): string {
  const rounds = motion.origin === 'held' && motion.rounds.length > 1;
  const place = round.items.length > 1 ? `Item ${round.items.indexOf(item) + 1}` : '';
  const title = textOr(item.title, '');
  return [
    rounds && `Round ${motion.rounds.indexOf(round) + 1}`,
    title === textOr(motion.title) ? place : title || place,
  ]
    .filter(Boolean)
    .join(': ');
}

/** Where only a tally was stated, nothing is known of any one member. */
export const positionsIn = (count: Count) =>
  count.result === 'stated-only' ? new Map<string, Position[]>() : positionsByMember(count);

/** Items of rounds that are still open have no count, and so are not among these. */
export function pollsOf(motion: MotionView): Poll[] {
  return motion.rounds.flatMap((round) => {
    const ballots = new Map(round.ballots.filter(stands).map((ballot) => [ballot.member, ballot]));
    return round.items.flatMap((item) => {
      const { count } = item;
      if (!count) return [];
      const nameOf = (position: Position) => positionName(item, position);
      return {
        motion,
        round,
        item,
        count,
        nameOf,
        positions: positionsIn(count),
        ballots,
        part: partName(motion, round, item),
      };
    });
  });
}

export const pollName = ({ motion, part }: Poll) =>
  [motionShortName(motion), part].filter(Boolean).join(': ');

export const wordsOf = ({ ballots, item }: Poll, member: string) =>
  ballots.get(member)?.choices.find((choice) => choice.item === item.id)?.words ??
  ({ state: 'none' } as const);

/** The day by which a motion is listed and filtered. */
export const dateOf = (motion: MotionView) => motion.openedAt ?? motion.closedAt;
