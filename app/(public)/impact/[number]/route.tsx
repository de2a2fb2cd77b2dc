import { ImpactPage } from '@/components/impact/impact';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const number = visit.number('number', 'impact entry');
  const [entry, { zone }] = await Promise.all([visit.ask('impact.get', { number }), visit.frame()]);
  return {
    title: `Impact entry ${number}`,
    body: <ImpactPage entry={entry} path="/impact" zone={zone} />,
  };
});
