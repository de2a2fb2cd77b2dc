import { StubPage } from '@/components/restricted/stub-page';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const number = visit.number('number', 'restricted record');
  const [stub, { zone }] = await Promise.all([
    visit.ask('restricted.get', { number }),
    visit.frame(),
  ]);
  return {
    title: `Restricted record ${number}`,
    body: <StubPage stub={stub} path="/restricted" zone={zone} />,
  };
});
