import { Decision } from '@/components/offices/decision';
import { OfficeFacts } from '@/components/offices/office-facts';
import { Handoffs, TenureTable } from '@/components/offices/tenures';
import { Timeline } from '@/components/offices/timeline';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { officePath } from '@/lib/offices/office';
import { notFound } from '@/lib/refusal';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const office = visit.param('office');
  const found = (await visit.ask('offices.list', {})).items.find((one) => one.office === office);
  if (!found) throw notFound('office');
  const [{ items, next, horizon }, decisions, { zone }] = await Promise.all([
    visit.ask('offices.tenures', { office, limit: 200 }),
    visit.askFromUrl('offices.decisions', { office }),
    visit.frame(),
  ]);
  return {
    title: found.title,
    body: (
      <>
        <PageHeading eyebrow={<a href="/offices">Offices</a>} title={found.title} />
        <OfficeFacts {...found} />
        {items.length > 0 && (
          <>
            <h2>Tenures</h2>
            <Timeline tenures={items} offices={[found]} {...{ horizon, zone }} />
            <TenureTable tenures={items} zone={zone} />
            <Pager path="/offices" query={{ office }} next={next} />
          </>
        )}
        <Handoffs tenures={items} zone={zone} />
        <h2>Decisions</h2>
        {decisions.items.length === 0 ? (
          <Empty>
            None is logged. Its holder logs each decision here, and someone else verifies it.
          </Empty>
        ) : (
          <ol className="entries">
            {decisions.items.map((decision) => (
              <Decision key={decision.number} {...{ decision, zone }} />
            ))}
          </ol>
        )}
        <Pager
          path={officePath(office)}
          query={Object.fromEntries(visit.url.searchParams)}
          next={decisions.next}
        />
      </>
    ),
  };
});
