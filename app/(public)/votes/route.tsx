import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { Titled } from '@/components/ui/titled';
import { MembersGrid } from '@/components/votes/members-grid';
import { membersOf, MotionsTable } from '@/components/votes/motions-table';
import { ProseMotions } from '@/components/votes/prose-motions';
import { VoteFilters } from '@/components/votes/vote-filters';
import { withQuery } from '@/lib/frame';
import { FEW_MEMBERS } from '@/lib/vote-reports/plain';
import { pollsOf } from '@/lib/vote-reports/polls';
import { route } from '../_kit/route';
import { queriesOf } from './asking';

const MOTIONS_ON_A_PAGE = 40;

export const GET = route(async (visit) => {
  const { query, filters } = queriesOf(visit);
  const [{ items, next }, everyone, told, health, { zone }] = await Promise.all([
    visit.askFromUrl('votes.list', { limit: MOTIONS_ON_A_PAGE }),
    visit.ask('votes.members', { limit: 1000 }),
    visit.ask('votes.in-prose', {}),
    visit.ask('health.rounds', { limit: 1 }),
    visit.frame(),
  ]);
  const members = membersOf(items);
  const only = members.find(({ id }) => id === query.member);
  const narrowed = ['member', 'advice', 'outcome', 'kind', 'from', 'to', 'cursor'].some(
    (name) => query[name],
  );
  const title = 'Votes';
  return {
    title,
    wide: true,
    body: (
      <>
        <PageHeading titled title={title}>
          The members advise, and the architect decides. Every tally here is counted from its
          ballots, unless it says that it was only stated.
        </PageHeading>
        {everyone.total > 0 && (
          <p className="actions">
            <Titled as="a" href="/votes/members">
              Members
            </Titled>
            <a href="/votes/dissent">Who dissents from whom</a>
            {health.items.length > 0 && (
              <Titled as="a" href="/votes/health">
                Member Health Index
              </Titled>
            )}
            <a href={withQuery('/votes.csv', filters)}>CSV</a>
            <a href={withQuery('/votes.json', filters)}>JSON</a>
          </p>
        )}
        {(items.length > 0 || narrowed) && (
          <VoteFilters
            action="/votes"
            query={query}
            members={only && everyone.next !== null ? [only] : everyone.items}
          />
        )}
        {items.length > 0 ? (
          <MotionsTable motions={items} zone={zone} only={only} />
        ) : narrowed ? (
          <Empty>No motion {next === null ? '' : 'among the latest '}matches these filters.</Empty>
        ) : (
          <Empty>
            No vote has a table yet. A motion appears here when a member opens one, or when the
            architect brings in past votes.
          </Empty>
        )}
        <Pager path="/votes" query={{ ...filters, cursor: query.cursor }} next={next} />
        {members.length > FEW_MEMBERS && !only && (
          <MembersGrid polls={items.flatMap(pollsOf)} members={members} query={query} />
        )}
        {told.length > 0 && !narrowed && (
          <section>
            <h2 id="in-prose">Told only in prose</h2>
            <p>
              These have no voting table. Whatever tally their text states has not been recounted.
            </p>
            <ProseMotions motions={told} />
          </section>
        )}
      </>
    ),
  };
});
