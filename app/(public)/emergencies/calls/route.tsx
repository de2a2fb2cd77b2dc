import { Calls } from '@/components/emergencies/emergencies';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { CALL_HOURS } from '@/lib/emergencies/rules';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const [{ items, next }, { zone }] = await Promise.all([
    visit.askFromUrl('emergencies.unmet-calls'),
    visit.frame(),
  ]);
  const title = 'Calls that have not led to a lockdown';
  return {
    title,
    body: (
      <>
        <PageHeading eyebrow={<a href="/emergencies">Emergencies</a>} title={title} titled>
          A member’s call lapses unless two thirds of the members make one within {CALL_HOURS}{' '}
          hours. It stays on the record.
        </PageHeading>
        {items.length === 0 ? (
          <Empty>There is none. Any member can call for a lockdown.</Empty>
        ) : (
          <Calls calls={items} zone={zone} />
        )}
        <Pager
          path="/emergencies/calls"
          query={Object.fromEntries(visit.url.searchParams)}
          next={next}
        />
      </>
    ),
  };
});
