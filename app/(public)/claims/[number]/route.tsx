import { ClaimPage } from '@/components/claims/claim-page';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const number = visit.number('number', 'claim');
  const [claim, { zone }] = await Promise.all([
    visit.ask('claims.get', { claim: number }),
    visit.frame(),
  ]);
  return { title: `Claim ${number}`, body: <ClaimPage claim={claim} path="/claims" zone={zone} /> };
});
