import { OfficeTable, TenureTable } from '@/components/offices/tenures';
import { Timeline } from '@/components/offices/timeline';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { Titled } from '@/components/ui/titled';
import { CONTINUITY_WORDS } from '@/lib/grants/scopes';
import { counted } from '@/lib/words';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [{ items: offices }, { items, next, horizon }, successors, { zone }] = await Promise.all([
    visit.ask('offices.list', {}),
    visit.askFromUrl('offices.tenures'),
    visit.ask('successors.list', {}),
    visit.frame(),
  ]);
  const title = 'Offices';
  return {
    title,
    body: (
      <>
        <PageHeading title={title}>
          An office outlives those who hold it. Authority is also lent for a time, by{' '}
          <a href="/grants">grants</a>, and passed on in <a href="/handover">stages of handover</a>.
        </PageHeading>
        <OfficeTable {...{ offices, zone }} />
        {successors.items.length > 0 && (
          <>
            <Titled as="h2">If the architect cannot serve</Titled>
            <ul>
              {successors.items.map(({ id, name, days }) => (
                <li key={id}>
                  {name} may step in once, for up to {counted(days, 'day')}.
                </li>
              ))}
            </ul>
            <p className="meta">A successor {CONTINUITY_WORDS}</p>
          </>
        )}
        <h2>Timeline</h2>
        <Timeline tenures={items} {...{ offices, horizon, zone }} />
        <TenureTable tenures={items} {...{ offices, zone }} />
        <Pager path="/offices" query={Object.fromEntries(visit.url.searchParams)} next={next} />
      </>
    ),
  };
});
