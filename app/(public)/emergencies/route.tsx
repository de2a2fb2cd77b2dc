import { Emergencies } from '@/components/emergencies/emergencies';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [{ items, next }, unmet, { zone }] = await Promise.all([
    visit.askFromUrl('emergencies.list'),
    visit.ask('emergencies.unmet-calls', { limit: 1 }),
    visit.frame(),
  ]);
  const [title, path] = ['Emergencies and lockdowns', '/emergencies'];
  return {
    title,
    body: (
      <>
        <PageHeading title={title}>
          An emergency bars amendments for a limited time. A lockdown also stops grants, releases
          and erasures, until a person lifts it. Each is public at once, and reviewed afterwards.
        </PageHeading>
        {items.length === 0 ? (
          <Empty>
            There has been none. An authorized person can declare either, and two thirds of the
            members a lockdown.
          </Empty>
        ) : (
          <Emergencies {...{ items, path, zone }} />
        )}
        <Pager path={path} query={Object.fromEntries(visit.url.searchParams)} next={next} />
        {unmet.items.length > 0 && (
          <p>
            <a href="/emergencies/calls">Calls that have not led to a lockdown</a>
          </p>
        )}
      </>
    ),
  };
});
