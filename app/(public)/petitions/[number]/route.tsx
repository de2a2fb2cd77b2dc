import { PetitionPage } from '@/components/petitions/petitions';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const number = visit.number('number', 'petition');
  const [petition, { zone }] = await Promise.all([
    visit.ask('petitions.get', { number }),
    visit.frame(),
  ]);
  return {
    title: `Petition ${number}`,
    body: <PetitionPage petition={petition} path="/petitions" zone={zone} />,
  };
});
