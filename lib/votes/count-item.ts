import { count, type Count } from './count';
import type { BallotView, ItemView, MotionView, RoundView, Waivable } from './motion-view';

type Flagged = Pick<BallotView<unknown>, 'flags'>;

export const isUnverified = ({ flags }: Flagged) =>
  flags.some((flag) => flag === 'no-header' || flag === 'no-end' || flag === 'unverified');

/** Neither replaced nor ruled out. */
export const stands = (ballot: BallotView<unknown>) =>
  !ballot.replaced && ballot.ruled !== 'not-counted';

export const isWaived = ({ rulings }: Pick<MotionView<unknown>, 'rulings'>, rule: Waivable) =>
  rulings.some(({ waived }) => waived === rule);

type Terms = Pick<MotionView<unknown>, 'roster' | 'quorum' | 'threshold' | 'steward' | 'rulings'>;

/** Puts one item of a motion to the count. */
export function countItem(
  motion: Terms,
  round: Pick<RoundView<unknown>, 'ballots' | 'absent'>,
  item: Omit<ItemView<unknown>, 'count'>,
): Count {
  return count({
    roster: motion.roster.map(({ id }) => id),
    quorum: isWaived(motion, 'quorum') ? 1 : motion.quorum,
    threshold: motion.threshold,
    steward: motion.steward,
    absent: round.absent,
    picks: item.picks,
    stated: item.stated,
    tieBreak: item.tieBreak,
    ballots: round.ballots.filter(stands).flatMap((ballot) => {
      const { member, sequence, choices } = ballot;
      const choice = choices.find((one) => one.item === item.id);
      return choice
        ? { member, sequence, positions: choice.positions, unverified: isUnverified(ballot) }
        : [];
    }),
  });
}
