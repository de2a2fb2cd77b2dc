import { GrantList } from '@/components/grants/grant-list';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [page, { zone }] = await Promise.all([visit.askFromUrl('grants.list'), visit.frame()]);
  const query = Object.fromEntries(visit.url.searchParams);
  return { title: 'Grants', body: <GrantList {...page} {...{ query, zone }} /> };
});
