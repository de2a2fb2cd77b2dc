import { Stubs } from '@/components/restricted/stubs';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [{ items, next }, { zone }] = await Promise.all([
    visit.askFromUrl('restricted.list'),
    visit.frame(),
  ]);
  const title = 'Restricted records';
  return {
    title,
    body: (
      <>
        <PageHeading title={title}>
          Their details are withheld; that they exist, and why, is not. Every reading of one is
          logged.
        </PageHeading>
        {items.length === 0 ? (
          <Empty>
            Nothing is restricted. When the architect or an authorized person restricts a record,
            its stub appears here.
          </Empty>
        ) : (
          <Stubs stubs={items} path="/restricted" zone={zone} />
        )}
        <Pager path="/restricted" query={Object.fromEntries(visit.url.searchParams)} next={next} />
      </>
    ),
  };
});
