import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { RecordText } from '@/components/ui/record-text';
import { Titled } from '@/components/ui/titled';
import { Differences, MemberVotes } from '@/components/votes/member-record';
import { textOr } from '@/lib/bodies/text';
import { withQuery } from '@/lib/frame';
import { differences, memberRecords } from '@/lib/vote-reports/dissent';
import { memberPath } from '@/lib/vote-reports/paths';
import { pollsOf } from '@/lib/vote-reports/polls';
import { counted } from '@/lib/words';
import { route } from '../../../_kit/route';
import { queriesOf } from '../../asking';

const FURTHEST = 10;

export const GET = route(async (visit) => {
  const member = await visit.ask('votes.member', { member: visit.param('id') });
  const [{ items, next }, { zone }] = await Promise.all([
    visit.askFromUrl('votes.list', { member: member.id, limit: 50 }),
    visit.frame(),
  ]);
  const { query } = queriesOf(visit);
  const polls = items.flatMap(pollsOf).filter(({ positions }) => positions.has(member.id));
  const record = memberRecords(polls).find((one) => one.member.id === member.id);
  const others = differences(polls, member.id);
  const scope = next === null && !query.cursor ? '' : ' on this page';
  return {
    title: textOr(member.name),
    body: (
      <>
        <PageHeading
          title={<RecordText text={member.name} />}
          eyebrow={
            <Titled as="a" href="/votes/members">
              Members
            </Titled>
          }
        >
          {record &&
            `Of ${counted(record.seated, 'item')}${scope}: took a side on ${record.sided}, was in the minority on ${record.minority}, and was absent or missing for ${record.unheard}. `}
          {member.account === null && 'Known only from past votes that were brought in.'}
        </PageHeading>
        <p className="actions">
          <a href={withQuery('/votes', { member: member.id })}>Beside the other members</a>
        </p>
        {others.length > 0 && (
          <>
            <h2>
              {others.length > FURTHEST
                ? `The ${FURTHEST} who differ most`
                : 'Compared with the others'}
            </h2>
            <Differences rows={others.slice(0, FURTHEST)} />
          </>
        )}
        <h2>Votes</h2>
        {polls.length > 0 ? (
          <MemberVotes member={member.id} polls={polls} zone={zone} />
        ) : (
          <Empty>This member&apos;s votes appear here as each round closes.</Empty>
        )}
        <Pager path={memberPath(member.id)} query={query} next={next} />
      </>
    ),
  };
});
