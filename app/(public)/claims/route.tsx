import { ClaimList } from '@/components/claims/claim-list';
import { LadderRules } from '@/components/claims/ladder';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [{ items, next }, { zone }] = await Promise.all([
    visit.askFromUrl('claims.list'),
    visit.frame(),
  ]);
  return {
    title: 'Claims',
    body: (
      <>
        <PageHeading titled title="Claims">
          What members hold to be so, and how far up <a href="#ui-ladder">the ladder</a> the
          evidence has carried it.
        </PageHeading>
        {items.length === 0 ? (
          <Empty>No claim has been filed. Any member can file one, and it appears here.</Empty>
        ) : (
          <ClaimList claims={items} path="/claims" zone={zone} />
        )}
        <Pager path="/claims" query={Object.fromEntries(visit.url.searchParams)} next={next} />
        <LadderRules />
      </>
    ),
  };
});
