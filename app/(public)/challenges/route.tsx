import { Challenges } from '@/components/challenges/challenges';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [{ items, next }, { zone }] = await Promise.all([
    visit.askFromUrl('challenges.list'),
    visit.frame(),
  ]);
  const [title, path] = ['Feature challenges', '/challenges'];
  return {
    title,
    body: (
      <>
        <PageHeading title={title} titled>
          A member who holds that a feature bypassed a required approval can put that to a vote, and
          suspend a dangerous one meanwhile. A disputed status entry is shown under{' '}
          <a href="/status">Status</a> instead.
        </PageHeading>
        {items.length === 0 ? (
          <Empty>No feature has been challenged. Any member can challenge one.</Empty>
        ) : (
          <Challenges {...{ items, path, zone }} />
        )}
        <Pager path={path} query={Object.fromEntries(visit.url.searchParams)} next={next} />
      </>
    ),
  };
});
