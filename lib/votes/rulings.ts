// What the architect may rule and decide, and when.
import { badField, notFound, refuse } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { absentFrom } from './absence';
import type { Count } from './count';
import { isUnverified, isWaived } from './count-item';
import type { Motion, MotionView, Waivable } from './motion-view';
import type { Side } from './position';
import { awaited, liveRound } from './turns';

export function requireUndecided({ origin, state }: Motion): void {
  if (origin === 'held' && (state === 'open' || state === 'closed')) return;
  throw refuse(
    'votes.decided',
    'This motion is not being held: it has yet to open, or it has ended.',
    'Open a new motion.',
  );
}

export function checkBallotRuling(
  motion: Motion,
  id: string,
  type: 'confirm' | 'not-counted',
): void {
  requireUndecided(motion);
  // A sealed ballot is not there to be ruled on; until the close its member can replace it.
  const closed = motion.rounds.filter(({ state }) => state === 'closed');
  const ballot = closed.flatMap(({ ballots }) => ballots).find((one) => one.id === id);
  if (!ballot) throw notFound('ballot in a closed round');
  const no = (message: string) => badField('votes.ruling', 'ballot', message);
  if (ballot.replaced) throw no('This ballot was replaced, and is not counted in any case.');
  if (ballot.ruled === type) throw no('That ruling has already been made.');
  if (type === 'confirm' && !isUnverified(ballot) && ballot.ruled === null) {
    throw no('This ballot is well formed, and needs no confirming.');
  }
}

/** The rules that bear on a motion now, and have not been waived for it. */
export function waivable(motion: MotionView<unknown>): Waivable[] {
  const round = liveRound(motion);
  const stewarded = round !== null && motion.steward !== null;
  const bears: Record<Waivable, boolean> = {
    'argument-first': stewarded && motion.argument === null,
    'steward-last': stewarded,
    'review-order': round?.mode === 'review',
    quorum: lastCounts(motion).some(({ result }) => result === 'inquorate'),
  };
  return (Object.keys(bears) as Waivable[]).filter(
    (rule) => bears[rule] && !isWaived(motion, rule),
  );
}

export function checkWaiver(motion: Motion, rule: Waivable): void {
  requireUndecided(motion);
  if (waivable(motion).includes(rule)) return;
  throw badField(
    'votes.waiver',
    'rule',
    'This rule does not bear on the motion now, or has been waived already.',
  );
}

/** How many of the tied positions the architect has yet to choose. */
export const placesOpen = ({ tied, picks, advice, tieBreak }: Count) =>
  tied.length === 0 ? 0 : picks - advice.length - tieBreak.length;

export function checkTieBreak(motion: Motion, id: string, positions: Side[]): void {
  requireUndecided(motion);
  const count = motion.rounds.flatMap(({ items }) => items).find((item) => item.id === id)?.count;
  if (!count || placesOpen(count) <= 0) {
    throw refuse(
      'votes.no-tie',
      'There is no tie to break on this item.',
      'Look at the count again.',
    );
  }
  const places = count.picks - count.advice.length;
  if (
    new Set(positions).size !== places ||
    !positions.every((position) => count.tied.includes(position))
  ) {
    throw badField(
      'votes.tie-break',
      'positions',
      `Choose ${counted(places, 'position')} among those that are tied.`,
    );
  }
}

export const lastCounts = ({ rounds }: MotionView<unknown>) =>
  rounds.at(-1)?.items.flatMap(({ count }) => count ?? []) ?? [];

export interface Bar {
  rule: string;
  reason: string;
  next: string;
}

const OTHERWISE = 'decline it, or record a decision under retained authority.';

/** Why a motion cannot be ratified as it stands. The last round is the members' final word. */
export function barsToRatifying(motion: MotionView<unknown>): Bar[] {
  const round = motion.rounds.at(-1);
  if (motion.state !== 'closed' || !round) {
    return [
      {
        rule: 'votes.still-open',
        reason: 'The members have not finished voting.',
        next: 'Wait for them, or close the round early.',
      },
    ];
  }
  const counts = lastCounts(motion);
  const tied = counts.some((count) => placesOpen(count) > 0);
  const inquorate = counts.some(({ result }) => result === 'inquorate');
  const carried = counts.some(({ advice, tieBreak }) =>
    [...advice, ...tieBreak].some((side) => side !== 'reject'),
  );
  const absence = absentFrom(round).length > 0;
  const bars: (Bar | false)[] = [
    tied && {
      rule: 'votes.tie',
      reason: 'An item is tied, and the software never breaks a tie.',
      next: 'Break the tie, or put it to a further round.',
    },
    inquorate && {
      rule: 'votes.quorum',
      reason: 'Too few members answered to make a quorum.',
      next: `Hold a further round, waive the quorum, ${OTHERWISE}`,
    },
    !carried &&
      !tied &&
      !inquorate && {
        rule: 'votes.not-carried',
        reason: 'The members carried no item of this motion.',
        next: `Hold a further round, ${OTHERWISE}`,
      },
    absence &&
      awaited(motion, round).length > 0 && {
        rule: 'votes.remaining-members',
        reason: 'Acting in a member’s absence takes all who remain, and not all of them answered.',
        next: `Hold a further round, ${OTHERWISE}`,
      },
    mustWait(motion) && MUST_WAIT,
  ];
  return bars.filter((bar) => bar !== false);
}

const MUST_WAIT: Bar = {
  rule: 'votes.irreversible',
  reason: 'An irreversible decision waits for the absent member.',
  next: 'Hold a further round when they are back, or record why it cannot wait.',
};

export function mustWait({ stakes, rounds, rulings }: MotionView<unknown>): boolean {
  const round = rounds.at(-1);
  if (stakes !== 'irreversible' || !round || absentFrom(round).length === 0) return false;
  return !rulings.some(({ type }) => type === 'cannot-wait');
}

export const DECISIONS = ['ratified', 'declined', 'decided'] as const;
export type Decision = (typeof DECISIONS)[number];

export function checkDecision(motion: Motion, decision: Decision): void {
  requireUndecided(motion);
  // Closing reveals the ballots, so no decision can leave a dissent sealed for ever.
  if (liveRound(motion)) {
    throw refuse(
      'votes.still-open',
      'A round is still open.',
      'Wait for the members, or close the round early.',
    );
  }
  const bars = {
    ratified: barsToRatifying(motion),
    decided: mustWait(motion) ? [MUST_WAIT] : [],
    declined: [],
  };
  const [bar] = bars[decision];
  if (bar) throw refuse(bar.rule, bar.reason, bar.next);
}

/** The text on which the members last voted. */
export const lastVotedText = <T>(motion: MotionView<T>, isGiven: (text: T) => boolean): T =>
  motion.rounds.findLast(({ mode, text }) => mode !== 'proposals' && isGiven(text))?.text ??
  motion.text;

/** Line ends and spacing change as a text passes through a form; its words do not. */
export function isAmended(voted: string, resolution: string): boolean {
  const words = (text: string) => text.trim().split(/\s+/).join(' ');
  return words(voted) !== words(resolution);
}

/** Whether every member approved of treating a change to ratified text as maintenance. */
export function isUnanimousMaintenance(motion: MotionView<unknown>): boolean {
  const counts = lastCounts(motion);
  const unanimous = ({ advice, threshold }: Count) =>
    threshold === 'unanimous' && advice[0] === 'approve';
  return motion.maintenance && counts.length > 0 && counts.every(unanimous);
}
