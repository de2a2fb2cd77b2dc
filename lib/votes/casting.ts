// Who may cast what, and when.
import { badField, refuse } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { isWaived } from './count-item';
import type {
  BallotFlag,
  ItemView,
  Judgement,
  Motion,
  MotionView,
  Round,
  RoundView,
} from './motion-view';
import { isOption, NEUTRAL, optionPosition, VERDICTS, type Position } from './position';
import {
  awaited,
  awaitsArgument,
  hasSeenBallots,
  liveRound,
  standingBallot,
  judges,
  wouldBeEarly,
} from './turns';

export interface Casting {
  member: string;
  relayed: boolean;
  /** For each item of the round, in order. */
  choices: Position[][];
  judgement: Judgement | null;
}

export function requireLiveRound<T>(motion: MotionView<T>): RoundView<T> {
  const round = liveRound(motion);
  if (round) return round;
  throw refuse(
    'votes.closed',
    'No round of this motion is open.',
    'Look at the motion again: it has moved on.',
  );
}

export function requireSeat(motion: Motion, member: string | null): string {
  if (member !== null && motion.roster.some(({ id }) => id === member)) return member;
  throw refuse(
    'votes.roster',
    'Only those on the roster when this motion opened take part in it.',
    'Take part in the next motion.',
    { status: 403 },
  );
}

export function checkArgument(motion: Motion, member: string): void {
  requireLiveRound(motion);
  if (member !== motion.steward) {
    throw refuse(
      'votes.steward',
      'Only the Falsification Steward of this motion argues against it first.',
      'Give your objections in your ballot.',
      { status: 403 },
    );
  }
  if (motion.argument) {
    throw refuse(
      'votes.argued',
      'The argument has been made, and members may have answered it.',
      'Add to it in your ballot.',
    );
  }
}

/** What a member may choose on an item. Nobody may vote to elect themself. */
export function positionsFor(
  { options }: Pick<ItemView<unknown>, 'options'>,
  member: string,
): Position[] {
  const others = options
    .filter(({ candidate }) => candidate !== member)
    .map(({ id }) => optionPosition(id));
  return [...(options.length > 0 ? others : VERDICTS), ...NEUTRAL, 'recused'];
}

function checkChoice(
  item: ItemView<unknown>,
  positions: Position[],
  member: string,
  path: string,
): void {
  const fault = (message: string) => badField('votes.choice', path, message);
  if (positions.length === 0) throw fault('Choose a position. A vote is never assumed.');
  if (
    item.options.some(
      ({ id, candidate }) => candidate === member && positions.includes(optionPosition(id)),
    )
  ) {
    throw badField('votes.self-vote', path, 'Nobody votes for themself in an election.');
  }
  const allowed = positionsFor(item, member);
  if (!positions.every((position) => allowed.includes(position)))
    throw fault('Choose among the positions listed.');
  if (new Set(positions).size < positions.length) throw fault('Choose each option once.');
  if (positions.length > item.picks)
    throw fault(`Choose no more than ${counted(item.picks, 'position')}.`);
  if (positions.length > 1 && !positions.every(isOption))
    throw fault('Either pick options or stand aside, not both.');
}

function checkReviewTurn(motion: Motion, round: Round, member: string): void {
  if (round.mode !== 'review' || isWaived(motion, 'review-order')) return;
  const hasCast = standingBallot(round, member) !== null;
  const inTurn = hasCast
    ? round.ballots.at(-1)?.member === member
    : round.absent.includes(member) || awaited(motion, round)[0] === member;
  if (inTurn) return;
  throw hasCast
    ? refuse(
        'votes.review-order',
        'Another member has already built on your review.',
        'Ask for a further round.',
      )
    : refuse(
        'votes.review-order',
        'In a sequential review members take turns, and yours has not come.',
        'Wait for those before you.',
      );
}

/** Refuses a ballot that may not be cast. Otherwise says how it is to be recorded. */
export function checkBallot(
  motion: Motion,
  casting: Casting,
): { flags: BallotFlag[]; replaces?: string } {
  const { member, relayed, choices, judgement } = casting;
  const round = requireLiveRound(motion);
  requireSeat(motion, member);
  if (awaitsArgument(motion, round)) {
    throw refuse(
      'votes.argument-first',
      'The Falsification Steward argues against a motion before anyone votes.',
      'Wait for the argument. The architect can waive this rule.',
    );
  }

  const early = wouldBeEarly(motion, round, member);
  // What a model has already said cannot be unsaid, so a relayed slip is recorded as it happened.
  if (early && !relayed && !isWaived(motion, 'steward-last')) {
    throw refuse(
      'votes.steward-last',
      'The Falsification Steward votes last.',
      'Wait until the others have voted: their ballots then open to you.',
    );
  }
  if (!early) checkReviewTurn(motion, round, member);

  const account = motion.roster.find(({ id }) => id === member)?.account ?? null;
  if (round.mode !== 'review' && hasSeenBallots(motion, round, account)) {
    throw refuse(
      'votes.blind',
      'You have read the sealed ballots, so yours would not be blind.',
      'Your ballot stands as it was.',
    );
  }

  const earlier = standingBallot(round, member);
  if (relayed && earlier?.channel === 'direct') {
    throw refuse(
      'votes.own-name',
      'This member has cast its own ballot, which a relayed one cannot replace.',
      'Let the member replace it.',
    );
  }

  round.items.forEach((item, at) =>
    checkChoice(item, choices[at] ?? [], member, `choices.${item.id}`),
  );

  const judging = judges(motion, round, member);
  if (judgement && !judging) {
    throw badField(
      'votes.judgement',
      'judgement',
      'Only the steward who argued judges whether it was answered.',
    );
  }
  // A relayer must not be made to invent a judgement that the model did not give.
  if (!judgement && judging && !early && !relayed) {
    throw badField('votes.judgement', 'judgement', 'Say whether your argument was answered.');
  }
  return { flags: early ? ['steward-early'] : [], replaces: earlier?.id };
}
