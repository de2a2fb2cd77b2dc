import { ImpactList } from '@/components/impact/impact';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [{ items, next }, { zone }] = await Promise.all([
    visit.askFromUrl('impact.list'),
    visit.frame(),
  ]);
  return {
    title: 'Impact',
    body: (
      <>
        <PageHeading title="Impact">
          Indicators of good and harm done, each with its evidence. They are not proof of benefit,
          and are never added up to a score. An entry is restricted unless verified from outside.
        </PageHeading>
        {items.length === 0 ? (
          <Empty>
            Nothing is recorded, which does not show that nothing went wrong. When a member or a
            clerk records an entry, its stub appears here.
          </Empty>
        ) : (
          <ImpactList stubs={items} path="/impact" zone={zone} />
        )}
        <Pager path="/impact" query={Object.fromEntries(visit.url.searchParams)} next={next} />
      </>
    ),
  };
});
