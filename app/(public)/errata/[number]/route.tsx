import { ErratumPage } from '@/components/errata/errata-page';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const number = visit.number('number', 'erratum');
  const [erratum, { zone }] = await Promise.all([
    visit.ask('errata.get', { number }),
    visit.frame(),
  ]);
  return { title: `Erratum ${number}`, body: <ErratumPage erratum={erratum} zone={zone} /> };
});
