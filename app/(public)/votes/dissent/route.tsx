import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { DissentMatrix } from '@/components/votes/dissent-matrix';
import { MembersTable } from '@/components/votes/member-record';
import { VoteFilters } from '@/components/votes/vote-filters';
import { dissentMatrix, memberRecords, spread } from '@/lib/vote-reports/dissent';
import { pollsOf } from '@/lib/vote-reports/polls';
import { counted } from '@/lib/words';
import { route } from '../../_kit/route';
import { queriesOf } from '../asking';

/** A matrix with more members than this cannot be read. */
const MOST_MEMBERS = 20;

export const GET = route(async (visit) => {
  const { items, next } = await visit.askFromUrl('votes.list', { limit: 200 });
  const { query } = queriesOf(visit);
  const polls = items.flatMap(pollsOf).filter(({ positions }) => positions.size > 0);
  const records = memberRecords(polls);
  const shown = spread(records, MOST_MEMBERS);
  const title = 'Who dissents from whom';
  return {
    title,
    wide: true,
    body: (
      <>
        <PageHeading titled title={title} eyebrow={<a href="/votes">Votes</a>}>
          Two members differ when both take a side and the sides are not the same. An abstention or
          a missing vote counts neither way.
        </PageHeading>
        <VoteFilters action="/votes/dissent" query={query} />
        {records.length < 2 ? (
          <Empty>
            This is drawn once two members have voted on the same item, here or in past votes that
            the architect brings in.
          </Empty>
        ) : (
          <>
            <p className="meta">
              From {counted(polls.length, 'item')}
              {next !== null && '; earlier ones are on the next page'}.{' '}
              {shown.length < records.length &&
                `Of ${counted(records.length, 'member')}, ${MOST_MEMBERS} are drawn, evenly spaced from the most often in the minority to the least. Each member's page compares them with all the others.`}
            </p>
            <DissentMatrix matrix={dissentMatrix(polls, shown)} />
            <h2>In figures</h2>
            <MembersTable records={shown} />
          </>
        )}
        <Pager path="/votes/dissent" query={query} next={next} />
      </>
    ),
  };
});
