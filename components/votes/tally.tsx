import { groupsOf } from '@/lib/vote-reports/figures';
import { FEW_MEMBERS, statedOtherwise } from '@/lib/vote-reports/plain';
import type { Poll } from '@/lib/vote-reports/polls';
import { verificationOf } from '@/lib/vote-reports/verification';
import type { MemberView } from '@/lib/votes/motion-view';
import { scoreText } from '@/lib/votes/score';
import { counted } from '@/lib/words';
import { Table } from '../ui/table';
import { MemberLink } from './member-link';
import { positionClass, PositionWord } from './position';

/** The members' advice, with the stated tally beside it where that differs. */
export function Score({ poll }: { poll: Poll }) {
  const stated = statedOtherwise(poll);
  return (
    <>
      <strong>{scoreText(poll.count, poll.nameOf)}</strong>
      {stated && <span className="vote-differs"> on a recount; stated as {stated}</span>}
    </>
  );
}

export function TallyBar({ poll }: { poll: Poll }) {
  if (poll.positions.size === 0) return null;
  const groups = groupsOf(poll.count);
  const total = groups.reduce((sum, { members }) => sum + members.length, 0);
  const percent = (ballots: number) => `${((ballots / total) * 100).toFixed(2)}%`;
  const label = groups
    .map(({ position, members }) => `${poll.nameOf(position)} ${members.length}`)
    .join(', ');
  let before = 0;
  return (
    <svg className="tally-bar" role="img" aria-label={label}>
      {groups.map(({ position, members }) => {
        const x = percent(before);
        before += members.length;
        return (
          <rect
            key={position}
            className={positionClass(poll, position)}
            x={x}
            width={percent(members.length)}
            height="100%"
          />
        );
      })}
    </svg>
  );
}

export function Verified({ poll, named }: { poll: Poll; named?: boolean }) {
  const { kind, verified, notVerified } = verificationOf(poll);
  return (
    <p className="verified">
      {named && `${poll.part}. `}
      {kind} <i>Verified:</i> {verified} <i>Not verified:</i> {notVerified}
    </p>
  );
}

function Names({ members }: { members: MemberView[] }) {
  const names = (
    <ul className="names">
      {members.map((member) => (
        <li key={member.id}>
          <MemberLink member={member} />
        </li>
      ))}
    </ul>
  );
  if (members.length <= FEW_MEMBERS) return names;
  return (
    <details>
      <summary>{counted(members.length, 'name')}</summary>
      {names}
    </details>
  );
}

export function Tally({ poll, caption }: { poll: Poll; caption: string }) {
  const roster = new Map(poll.motion.roster.map((member) => [member.id, member]));
  return (
    <div className="tally">
      <p className="tally-score">
        <Score poll={poll} />
      </p>
      <TallyBar poll={poll} />
      {poll.positions.size > 0 && (
        <Table titled caption={caption} hideCaption columns={['Position', 'Count', 'Members']}>
          {groupsOf(poll.count).map(({ position, members }) => (
            <tr key={position}>
              <th scope="row">
                <PositionWord poll={poll} position={position} />
              </th>
              <td>{members.length}</td>
              <td>
                <Names members={members.flatMap((id) => roster.get(id) ?? [])} />
              </td>
            </tr>
          ))}
        </Table>
      )}
      <Verified poll={poll} />
    </div>
  );
}
