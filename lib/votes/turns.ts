// Whose turn it is. Everything here is worked out from the motion as it stands.
import { isWaived, stands } from './count-item';
import type { MotionView, RoundView } from './motion-view';

type AnyMotion = MotionView<unknown>;
type AnyRound = RoundView<unknown>;

/** The round in which ballots can be cast now. */
export function liveRound<T>({ rounds }: MotionView<T>): RoundView<T> | null {
  const last = rounds.at(-1);
  return last && last.state !== 'closed' ? last : null;
}

export const standingBallot = <T>(round: RoundView<T>, member: string) =>
  round.ballots.find((ballot) => ballot.member === member && stands(ballot)) ?? null;

/** Proposals are not argued against or judged: there the steward is a member like the rest. */
export const stewardOf = (motion: AnyMotion, round: AnyRound) =>
  round.mode === 'proposals' ? null : motion.steward;

/** Those who have neither cast a ballot nor been recorded as absent, with the steward last. */
export function awaited(motion: AnyMotion, round: AnyRound): string[] {
  const done = new Set([
    ...round.absent,
    ...round.ballots.filter(stands).map(({ member }) => member),
  ]);
  const steward = stewardOf(motion, round);
  return motion.roster
    .map(({ id }) => id)
    .filter((id) => !done.has(id))
    .sort((a, b) => Number(a === steward) - Number(b === steward));
}

export const awaitsArgument = (motion: AnyMotion, round: AnyRound) =>
  stewardOf(motion, round) !== null &&
  motion.argument === null &&
  !isWaived(motion, 'argument-first');

/** Whether a member's ballot also judges whether their argument was answered. */
export const judges = (motion: AnyMotion, round: AnyRound, member: string) =>
  member === stewardOf(motion, round) && motion.argument !== null;

/** Whether a ballot from this member now would be the steward's, ahead of somebody else's. */
export const wouldBeEarly = (motion: AnyMotion, round: AnyRound, member: string) =>
  member === stewardOf(motion, round) && awaited(motion, round).some((other) => other !== member);

export interface Step {
  step: 'open' | 'argue' | 'cast' | 'next-round' | 'decide' | 'none';
  members: string[];
}

/** What the motion waits for, and from which members. */
export function nextStep(motion: AnyMotion): Step {
  if (motion.state === 'reserved') return { step: 'open', members: [] };
  if (motion.state === 'closed') return { step: 'decide', members: [] };
  if (motion.state !== 'open') return { step: 'none', members: [] };
  const round = liveRound(motion);
  if (!round) return { step: 'next-round', members: [] };
  if (motion.steward && awaitsArgument(motion, round))
    return { step: 'argue', members: [motion.steward] };

  const steward = isWaived(motion, 'steward-last') ? null : stewardOf(motion, round);
  const all = awaited(motion, round);
  const members = all.length > 1 ? all.filter((member) => member !== steward) : all;
  const inTurn = round.mode === 'review' && !isWaived(motion, 'review-order');
  return { step: 'cast', members: inTurn ? members.slice(0, 1) : members };
}

/** The state that a live round has earned. */
export function earnedState(motion: AnyMotion, round: AnyRound): AnyRound['state'] {
  const [first] = awaited(motion, round);
  if (first === undefined) return 'closed';
  return first === stewardOf(motion, round) ? 'steward' : round.state;
}

/** The ballots of a round that are open to a member. Blind ones are not, even to the architect. */
export function ballotsOpenTo<T>(
  motion: MotionView<T>,
  round: RoundView<T>,
  member: string | null,
) {
  if (round.state === 'closed') return round.ballots;
  const seesAll =
    round.mode === 'review'
      ? motion.roster.some(({ id }) => id === member)
      : round.state === 'steward' && member === motion.steward;
  return round.ballots.filter((ballot) => seesAll || ballot.member === member);
}

/** The first after `last` in the rotation who is available. `last` itself comes round at the end. */
export function nextSteward(
  rotation: string[],
  last: string | null,
  available: string[],
): string | null {
  const order = [...new Set([...rotation, ...available])];
  const after = order.indexOf(last ?? '') + 1;
  const able = new Set(available);
  return (
    [...order.slice(after), ...order.slice(0, after)].find((member) => able.has(member)) ?? null
  );
}

/** A motion without the ballots that are sealed from a member, or with null, from the public. */
export function asSeenBy<T>(motion: MotionView<T>, member: string | null): MotionView<T> {
  const rounds = motion.rounds.map((round) => {
    const ballots = ballotsOpenTo(motion, round, member);
    return { ...round, ballots, sealed: round.ballots.length - ballots.length };
  });
  return { ...motion, rounds };
}

/** The member that an account is on a motion's roster. */
export const seatOf = ({ roster }: AnyMotion, account: string) =>
  roster.find((member) => member.account === account)?.id ?? null;

/** Whether an account has read the round's sealed ballots, in order to relay them. */
export const hasSeenBallots = ({ rulings }: AnyMotion, round: AnyRound, account: string | null) =>
  rulings.some(
    ({ type, target, by }) => type === 'saw-ballots' && target === round.id && by?.id === account,
  );
