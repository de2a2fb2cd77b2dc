import { groupsOf } from '@/lib/vote-reports/figures';
import { motionPath } from '@/lib/vote-reports/paths';
import { FEW_MEMBERS, tieBreakText } from '@/lib/vote-reports/plain';
import { dateOf, motionHeading, pollsOf, type Poll } from '@/lib/vote-reports/polls';
import { verificationText } from '@/lib/vote-reports/verification';
import type { MemberView, MotionView } from '@/lib/votes/motion-view';
import { RecordText } from '../ui/record-text';
import { Table } from '../ui/table';
import { Time } from '../ui/time';
import { textOr } from '@/lib/bodies/text';
import { Titled } from '../ui/titled';
import { MemberLink } from './member-link';
import { MemberVote, PositionWord, StateTag } from './position';
import { Score, TallyBar, Verified } from './tally';

const ORIGIN_WORDS = { held: null, imported: 'imported', past: 'recorded afterwards' };

export const membersOf = (motions: MotionView[]) => [
  ...new Map(motions.flatMap(({ roster }) => roster).map((member) => [member.id, member])).values(),
];

function remarksOn({ origin, title, rounds }: MotionView): string[] {
  const withheld = title.state !== 'shown' && title.state !== 'none';
  const goesOn = rounds.length > 1 && rounds.at(-1)?.state !== 'closed';
  return [
    ORIGIN_WORDS[origin],
    withheld ? `title ${textOr(title).toLowerCase()}` : null,
    goesOn ? `round ${rounds.length} is open` : null,
  ].filter((remark) => remark !== null);
}

/** Why a motion has no count. */
function uncounted({ state, rounds }: MotionView): string {
  if (state === 'reserved') return 'No text or ballots have been received.';
  if (rounds.some((round) => round.state !== 'closed'))
    return 'The ballots are sealed until the vote closes.';
  return 'No vote is recorded.';
}

function Groups({ poll }: { poll: Poll }) {
  if (poll.positions.size === 0) return <span className="absent">not named</span>;
  return (
    <>
      <TallyBar poll={poll} />
      {groupsOf(poll.count).map(({ position, members }) => (
        <span key={position} className="tally-group">
          <PositionWord poll={poll} position={position} />
          {members.length}{' '}
        </span>
      ))}
    </>
  );
}

interface RowsProps {
  motion: MotionView;
  /** Those with a column of their own; null where they are counted in groups. */
  members: MemberView[] | null;
  zone: string;
}

function MotionRows({ motion, members, zone }: RowsProps) {
  const polls = pollsOf(motion);
  const width = members?.length ?? 1;
  const date = dateOf(motion);
  const remarks = remarksOn(motion);
  const alike = new Set(polls.map(verificationText)).size === 1;
  const [first] = polls;
  const name = (
    <>
      <a href={motionPath(motion)}>
        <RecordText text={{ state: 'shown', text: motionHeading(motion) }} />
      </a>
      <small>
        {date !== null && <Time at={date} zone={zone} dateOnly />}
        {remarks.length > 0 && `${date === null ? '' : ' · '}${remarks.join(' · ')}`}
      </small>
    </>
  );
  const state = <StateTag state={motion.state} />;
  const single = polls.length === 1 && !first?.part;
  return (
    <tbody>
      {!single && (
        <tr>
          <th scope="rowgroup">{name}</th>
          <td colSpan={width + 1} className="absent">
            {!first && uncounted(motion)}
          </td>
          <td className="decided" data-label="Architect">
            {state}
          </td>
        </tr>
      )}
      {polls.map((poll) => (
        <tr key={poll.item.id}>
          <th scope="row" className={single ? undefined : 'part'}>
            {single ? name : poll.part || 'Vote'}
          </th>
          {members?.map((member) => (
            <td key={member.id} data-label={textOr(member.name)}>
              <MemberVote poll={poll} member={member.id} />
            </td>
          )) ?? (
            <td className="groups">
              <Groups poll={poll} />
            </td>
          )}
          <td className="advice" data-label="Advice">
            <Score poll={poll} />
          </td>
          <td
            className="decided"
            data-label={single || tieBreakText(poll) ? 'Architect' : undefined}
          >
            {single && state} {tieBreakText(poll)}
          </td>
        </tr>
      ))}
      {first && (
        <tr className="checks">
          <td colSpan={width + 2}>
            {(alike ? [first] : polls).map((poll) => (
              <Verified key={poll.item.id} poll={poll} named={!alike} />
            ))}
          </td>
          <td className="decided" />
        </tr>
      )}
    </tbody>
  );
}

interface Props {
  motions: MotionView[];
  zone: string;
  caption?: string;
  /** Gives this member a column even in a large body. */
  only?: MemberView | null;
}

/** A row for each item; a column for each member where they are few, and a bar where they are many. */
export function MotionsTable({ motions, zone, caption, only }: Props) {
  const all = membersOf(motions);
  const members = all.length > 0 && all.length <= FEW_MEMBERS ? all : only ? [only] : null;
  return (
    <Table
      titled={caption ? undefined : true}
      caption={caption ?? 'Votes by motion and member'}
      hideCaption
      className="motions"
    >
      <thead>
        <tr>
          <th scope="col">Motion</th>
          {members?.map((member) => (
            <th key={member.id} scope="col">
              <MemberLink member={member} />
            </th>
          )) ?? (
            <Titled as="th" scope="col">
              Members
            </Titled>
          )}
          <Titled as="th" scope="col">
            Members&apos; advice
          </Titled>
          <Titled as="th" scope="col" className="decided">
            Architect&apos;s decision
          </Titled>
        </tr>
      </thead>
      {motions.map((motion) => (
        <MotionRows key={motion.id} motion={motion} members={members} zone={zone} />
      ))}
    </Table>
  );
}
