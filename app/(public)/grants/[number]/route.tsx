import { GrantPage } from '@/components/grants/grant-page';
import { grantName } from '@/lib/grants/grant';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const number = visit.number('number', 'grant');
  const [grant, leases, { zone }] = await Promise.all([
    visit.askFromUrl('grants.get', { grant: number }),
    visit.ask('grants.list', { parent: number }),
    visit.frame(),
  ]);
  const query = Object.fromEntries(visit.url.searchParams);
  return { title: grantName(grant), body: <GrantPage {...{ grant, leases, query, zone }} /> };
});
