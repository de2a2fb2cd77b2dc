import type { Poll } from '@/lib/vote-reports/polls';
import { isUnverified } from '@/lib/votes/count-item';
import type { MotionState } from '@/lib/votes/motion-view';
import { isOption, optionId, type Position } from '@/lib/votes/position';
import { STATE_NAMES } from '@/lib/votes/words';
import { Tag, type Tone } from '../ui/tag';

const OPTION_COLOURS = 4;

/** The class that colours a position. The colour only ever repeats a word. */
export function positionClass({ item }: Pick<Poll, 'item'>, position: Position): string {
  if (!isOption(position)) return `is-${position}`;
  return `is-option-${item.options.findIndex(({ id }) => id === optionId(position)) % OPTION_COLOURS}`;
}

export function PositionWord({
  poll,
  position,
}: {
  poll: Pick<Poll, 'item' | 'nameOf'>;
  position: Position;
}) {
  return (
    <span className={`position ${positionClass(poll, position)}`}>{poll.nameOf(position)}</span>
  );
}

/** How one member stands on one item. */
export function MemberVote({ poll, member }: { poll: Poll; member: string }) {
  const positions = poll.positions.get(member);
  if (!positions)
    return (
      <span className="absent">{poll.positions.size > 0 ? 'not on the roster' : 'not named'}</span>
    );
  const ballot = poll.ballots.get(member);
  const marks = [
    poll.count.minority.includes(member) && 'dissent',
    ballot && isUnverified(ballot) && 'unverified',
  ].filter(Boolean);
  return (
    <>
      {positions.map((position) => (
        <PositionWord key={position} poll={poll} position={position} />
      ))}
      {marks.length > 0 && <small className="vote-mark"> {marks.join(', ')}</small>}
    </>
  );
}

const TONES: Partial<Record<MotionState, Tone>> = {
  open: 'accent',
  closed: 'warn',
  ratified: 'good',
  decided: 'good',
  declined: 'bad',
};

export function StateTag({ state }: { state: MotionState }) {
  return (
    <Tag titled tone={TONES[state]}>
      {STATE_NAMES[state]}
    </Tag>
  );
}
