import { motionPath } from '@/lib/vote-reports/paths';
import { pollName, type Poll } from '@/lib/vote-reports/polls';
import type { MemberView } from '@/lib/votes/motion-view';
import { Table } from '../ui/table';
import { MemberLink } from './member-link';
import { MemberVote } from './position';

/** For a large body: a row for each member, and a column for each item. */
export function MembersGrid({ polls, members }: { polls: Poll[]; members: MemberView[] }) {
  const columns = polls.map((poll) => (
    <a key={poll.item.id} href={motionPath(poll.motion)}>
      {pollName(poll)}
    </a>
  ));
  return (
    <Table
      caption="Votes by member and motion"
      hideCaption
      className="members-grid"
      columns={['Member', ...columns]}
    >
      {members.map((member) => (
        <tr key={member.id}>
          <th scope="row">
            <MemberLink member={member} />
          </th>
          {polls.map((poll) => (
            <td key={poll.item.id}>
              <MemberVote poll={poll} member={member.id} />
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}
