import { ChallengePage } from '@/components/challenges/challenges';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const number = visit.number('number', 'challenge');
  const [challenge, { zone }] = await Promise.all([
    visit.ask('challenges.get', { number }),
    visit.frame(),
  ]);
  return {
    title: `Feature challenge ${number}`,
    body: <ChallengePage challenge={challenge} path="/challenges" zone={zone} />,
  };
});
