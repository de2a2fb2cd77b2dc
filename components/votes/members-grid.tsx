import { textOr } from '@/lib/bodies/text';
import { withQuery } from '@/lib/frame';
import { motionPath } from '@/lib/vote-reports/paths';
import { pollName, type Poll } from '@/lib/vote-reports/polls';
import type { MemberView } from '@/lib/votes/motion-view';
import { Table } from '../ui/table';
import { Titled } from '../ui/titled';
import { MemberLink } from './member-link';
import { MemberVote } from './position';

const ROWS = 50;

interface Props {
  polls: Poll[];
  members: MemberView[];
  /** The page's query. Its `rows` is the number of members already passed. */
  query: Record<string, string>;
}

/** For a large body: a row for each member, and a column for each item. */
export function MembersGrid({ polls, members, query }: Props) {
  const named = polls.filter(({ positions }) => positions.size > 0);
  if (named.length === 0) return null;
  const { compare } = new Intl.Collator('en');
  const sorted = members.toSorted((a, b) => compare(textOr(a.name), textOr(b.name)));
  const asked = Math.floor(Number(query.rows));
  const from = asked > 0 && asked < sorted.length ? asked : 0;
  const to = Math.min(from + ROWS, sorted.length);
  const link = (rows: number) =>
    `${withQuery('/votes', { ...query, rows: rows > 0 ? rows : null })}#by-member`;
  const columns = named.map((poll) => (
    <a key={poll.item.id} href={motionPath(poll.motion)}>
      {pollName(poll)}
    </a>
  ));
  return (
    <section>
      <Titled as="h2" id="by-member">
        By member
      </Titled>
      <Table
        caption={`Members ${from + 1} to ${to} of ${sorted.length}`}
        className="members-grid"
        columns={['Member', ...columns]}
      >
        {sorted.slice(from, to).map((member) => (
          <tr key={member.id}>
            <th scope="row">
              <MemberLink member={member} />
            </th>
            {named.map((poll) => (
              <td key={poll.item.id}>
                <MemberVote poll={poll} member={member.id} />
              </td>
            ))}
          </tr>
        ))}
      </Table>
      {sorted.length > ROWS && (
        <nav className="pager" aria-label="Pages of members">
          {from > 0 && <a href={link(from - ROWS)}>Earlier names</a>}
          {to < sorted.length && <a href={link(to)}>Later names</a>}
        </nav>
      )}
    </section>
  );
}
