import { ErrataPage } from '@/components/errata/errata-page';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const query = await visit.site.readForm('errata.list', visit.url.searchParams);
  const [page, struck, { zone }] = await Promise.all([
    visit.ask('errata.list', query),
    visit.ask('claims.struck', {}),
    visit.frame(),
  ]);
  return { title: 'Errata', body: <ErrataPage {...{ page, struck, query, zone }} /> };
});
