import { Updates } from '@/components/drafts/updates';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [updates, { zone }] = await Promise.all([visit.ask('drafts.updates', {}), visit.frame()]);
  const title = 'Pending updates';
  return {
    title,
    body: (
      <>
        <PageHeading title={title}>
          An accepted motion is published within seven days. While one is late, or an exception is
          recorded, every page says so. What has been published is in the{' '}
          <a href="/changelog">changelog</a>.
        </PageHeading>
        <Updates {...updates} zone={zone} />
        {updates.motions.length === 0 && (
          <Empty>
            No motion is waiting. One appears here from when the architect accepts it until it is
            published.
          </Empty>
        )}
      </>
    ),
  };
});
