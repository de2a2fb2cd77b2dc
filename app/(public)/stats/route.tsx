import { StatsPage } from '@/components/stats/stats-page';
import { Pager } from '@/components/ui/pager';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [{ items, next, nextAt }, { zone }] = await Promise.all([
    visit.askFromUrl('sessions.stats'),
    visit.frame(),
  ]);
  return {
    title: 'Statistics',
    body: (
      <>
        <StatsPage periods={items} nextAt={nextAt} zone={zone} />
        <Pager path="/stats" query={Object.fromEntries(visit.url.searchParams)} next={next} />
      </>
    ),
  };
});
