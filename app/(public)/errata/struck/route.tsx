import { StruckClaims } from '@/components/claims/struck';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const [{ items, next }, { zone }] = await Promise.all([
    visit.askFromUrl('claims.struck'),
    visit.frame(),
  ]);
  const title = 'Struck claims';
  const query = Object.fromEntries(visit.url.searchParams);
  return {
    title,
    body: (
      <>
        <PageHeading eyebrow={<a href="/errata">Errata</a>} title={title}>
          Claims that were disproved, or withdrawn for an error of our own. None is ever removed.
        </PageHeading>
        {items.length === 0 ? (
          <Empty>
            No claim has been struck. One appears here when a trial, a missed prediction or the
            architect strikes it.
          </Empty>
        ) : (
          <StruckClaims claims={items} zone={zone} />
        )}
        <Pager path="/errata/struck" query={query} next={next} />
      </>
    ),
  };
});
