import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { DissentMatrix } from '@/components/votes/dissent-matrix';
import { MembersTable } from '@/components/votes/member-record';
import { VoteFilters } from '@/components/votes/vote-filters';
import { counted } from '@/lib/words';
import { route } from '../../_kit/route';
import { queriesOf } from '../asking';

export const GET = route(async (visit) => {
  const { items, members, matrix, next } = await visit.askFromUrl('votes.dissent');
  const { query } = queriesOf(visit);
  const shown = matrix.records;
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
        {members < 2 ? (
          <Empty>
            This is drawn once two members have voted on the same item, here or in past votes that
            the architect brings in.
          </Empty>
        ) : (
          <>
            <p className="meta">
              From {counted(items, 'item')}
              {next !== null && '; earlier ones are on the next page'}.{' '}
              {shown.length < members &&
                `Of ${counted(members, 'member')}, ${shown.length} are drawn, evenly spaced from the most often in the minority to the least. Each member's page compares them with all the others.`}
            </p>
            <DissentMatrix matrix={matrix} />
            <h2>In figures</h2>
            <MembersTable records={shown} />
          </>
        )}
        <Pager path="/votes/dissent" query={query} next={next} />
      </>
    ),
  };
});
