// An absent member's vote is recorded as absent: never assumed, and never cast by another.
import { refuse } from '@/lib/refusal';
import { requireLiveRound, requireSeat } from './casting';
import type { ItemView, Motion, MotionView, RoundView } from './motion-view';
import { listed } from './score';
import { nextSteward, standingBallot } from './turns';
import { memberName } from './words';

/** Recorded as absent from a round, and not back in time to take part in it. */
export const absentFrom = (round: RoundView<unknown>) =>
  round.absent.filter((member) => !standingBallot(round, member));

/** Those who were absent from any round of a motion. Each may reopen it. */
export const absentees = ({ rounds }: MotionView<unknown>) => [
  ...new Set(rounds.flatMap(absentFrom)),
];

/** Says who is steward afterwards: one who is absent before arguing hands the turn on. */
export function checkAbsence(motion: Motion, member: string, rotation: string[]): string | null {
  const round = requireLiveRound(motion);
  requireSeat(motion, member);
  if (standingBallot(round, member) || round.absent.includes(member)) {
    throw refuse(
      'votes.absence',
      'This member has already voted in this round, or is already recorded as absent.',
      'Choose a member who is still awaited.',
    );
  }
  if (member !== motion.steward || motion.argument) return motion.steward;
  const voted = (id: string) => round.mode !== 'proposals' && standingBallot(round, id) !== null;
  const present = motion.roster
    .map(({ id }) => id)
    .filter((id) => id !== member && !round.absent.includes(id) && !voted(id));
  return nextSteward(rotation, member, present) ?? member;
}

/** "Ash and Birch, acting in the absence of Cedar." Null where nobody was absent, or nobody acted. */
export function absenceText(motion: MotionView, round: RoundView): string | null {
  const names = (members: string[]) => listed(members.map((member) => memberName(motion, member)));
  const absent = absentFrom(round);
  const acting = motion.roster.map(({ id }) => id).filter((id) => standingBallot(round, id));
  if (absent.length === 0 || acting.length === 0) return null;
  const sentence = `${names(acting)}, acting in the absence of ${names(absent)}.`;
  const allApprove = ({ count }: ItemView) =>
    count?.advice[0] === 'approve' &&
    count.tallies[0]?.members.length === motion.roster.length - absent.length;
  const mayAct =
    motion.stakes === 'protective' && round.items.length > 0 && round.items.every(allApprove);
  return mayAct
    ? `${sentence} All who remained approved a protective measure that can be undone, so it need not wait for the architect.`
    : sentence;
}

export function checkReopening(earlier: Motion, member: string | null): void {
  if (earlier.state !== 'open' && absentees(earlier).some((id) => id === member)) return;
  throw refuse(
    'votes.reopen',
    'A motion is reopened by a member who was absent from it, once its voting is over.',
    'Open an ordinary motion instead.',
    { status: 403 },
  );
}
