import { ClaimPage } from '@/components/claims/claim-page';
import { FlaggedWords } from '@/components/claims/flags';
import { ask, queryString, siteSettings, whoAmI, type SearchParams } from '../../../_kit/session';
import { takesPart } from '../reading';
import { AuthorActs } from './author-acts';
import { OperatorActs } from './operator-acts';
import { CloseStage, OpenTrial, Recusal } from './sitting';
import { Turns } from './turns';

export const metadata = { title: 'Claim' };

interface Props {
  params: Promise<{ number: string }>;
  searchParams: SearchParams;
}

export default async function Claim({ params, searchParams }: Props) {
  const input = { claim: Number((await params).number) };
  const [me, { zone }, query] = await Promise.all([
    whoAmI(),
    siteSettings(),
    queryString(searchParams),
  ]);
  const desk = takesPart(me) ? await ask('claims.desk', input) : null;
  const published = await ask('claims.get', input);
  const claim = desk?.claim ?? published;
  const apart = desk?.recused.includes(me.id) === true;
  return (
    <ClaimPage claim={claim} path="/console/claims" zone={zone}>
      {desk && desk.revision !== null && <FlaggedWords flags={desk.flags} />}
      {desk && claim.inTrial && <Turns desk={desk} wanted={query.get('turn')} />}
      {desk && !apart && <OpenTrial desk={desk} />}
      {desk && <AuthorActs desk={desk} />}
      {desk && <Recusal desk={desk} />}
      {desk && <CloseStage desk={desk} />}
      {!apart && <OperatorActs claim={published} mayRaise={desk?.author !== me.id} />}
    </ClaimPage>
  );
}
