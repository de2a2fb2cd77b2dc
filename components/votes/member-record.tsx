import type { MemberRecord as Figures, Pair } from '@/lib/vote-reports/dissent';
import { motionPath } from '@/lib/vote-reports/paths';
import { dateOf, motionHeading, wordsOf, type Poll } from '@/lib/vote-reports/polls';
import type { MemberView } from '@/lib/votes/motion-view';
import { RecordText } from '../ui/record-text';
import { Table } from '../ui/table';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';
import { MemberLink } from './member-link';
import { MemberVote, StateTag } from './position';
import { Provenance } from './provenance';
import { Score, Verified } from './tally';

/** One member's vote on each item. A dissent comes with all its reasons. */
export function MemberVotes({
  member,
  polls,
  zone,
}: {
  member: string;
  polls: Poll[];
  zone: string;
}) {
  return (
    <ol className="entries">
      {polls.map((poll) => {
        const { motion, item, part, count } = poll;
        const [ballot, words, date] = [
          poll.ballots.get(member),
          wordsOf(poll, member),
          dateOf(motion),
        ];
        const reasons =
          ballot && count.minority.includes(member) ? [ballot.text, ballot.conditions] : [];
        return (
          <li key={item.id}>
            <h3>
              <a href={motionPath(motion)}>{motionHeading(motion)}</a>
              {part && `: ${part}`}
            </h3>
            <p className="ballot-choice">
              <MemberVote poll={poll} member={member} />
              {words.state !== 'none' && (
                <>
                  {' '}
                  written as{' '}
                  <q>
                    <RecordText text={words} />
                  </q>
                </>
              )}
            </p>
            {reasons.map(
              (text, index) =>
                text.state !== 'none' && (
                  <blockquote key={index}>
                    <RecordText text={text} />
                  </blockquote>
                ),
            )}
            <p className="meta">
              {date !== null && (
                <>
                  <Time at={date} zone={zone} dateOnly />.{' '}
                </>
              )}
              {ballot && (
                <>
                  <Provenance ballot={ballot} />.{' '}
                </>
              )}
              <Titled>Members&apos; advice:</Titled> <Score poll={poll} />.{' '}
              <Titled>Architect:</Titled> <StateTag state={motion.state} />
            </p>
            <Verified poll={poll} />
          </li>
        );
      })}
    </ol>
  );
}

export function MembersTable({ records }: { records: Figures[] }) {
  const columns = ['Member', 'Items', 'Took a side', 'In the minority', 'Absent or missing'];
  return (
    <Table
      titled
      caption="Each member's votes, in figures"
      hideCaption
      columns={columns}
      className="figures"
    >
      {records.map(({ member, seated, sided, minority, unheard }) => (
        <tr key={member.id}>
          <th scope="row">
            <MemberLink member={member} />
          </th>
          {[seated, sided, minority, unheard].map((figure, index) => (
            <td key={index}>{figure}</td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

export function Differences({ rows }: { rows: (Pair & { member: MemberView })[] }) {
  return (
    <Table
      titled
      caption="Differences from other members"
      hideCaption
      columns={['Member', 'Both took a side', 'Differed']}
      className="figures"
    >
      {rows.map(({ member, shared, apart }) => (
        <tr key={member.id}>
          <th scope="row">
            <MemberLink member={member} />
          </th>
          <td>{shared}</td>
          <td>{apart}</td>
        </tr>
      ))}
    </Table>
  );
}
