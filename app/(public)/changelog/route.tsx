import { Changelog } from '@/components/editions/changelog';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [{ items, next }, { zone }] = await Promise.all([
    visit.askFromUrl('documents.changelog'),
    visit.frame(),
  ]);
  return {
    title: 'Changelog',
    body: (
      <>
        <PageHeading title="Changelog">
          Every edition of every document, newest first. New ones also come by{' '}
          <a href="/feed.xml">feed</a>. Whatever was taken out after publication is listed under{' '}
          <a href="/withdrawals">withdrawals</a>.
        </PageHeading>
        {items.length === 0 ? (
          <Empty>
            No edition is published. A line appears here whenever the architect approves one.
          </Empty>
        ) : (
          <Changelog lines={items} zone={zone} />
        )}
        <Pager path="/changelog" query={Object.fromEntries(visit.url.searchParams)} next={next} />
      </>
    ),
  };
});
