import { GrantPage } from '@/components/grants/grant-page';
import {
  ask,
  askFromUrl,
  queryString,
  siteSettings,
  type SearchParams,
} from '../../../_kit/session';
import { Ending, Stopping, Using } from './actions';

export const metadata = { title: 'Grant' };

export default async function Grant(props: {
  params: Promise<{ number: string }>;
  searchParams: SearchParams;
}) {
  const number = Number((await props.params).number);
  const [grant, leases, { zone }] = await Promise.all([
    askFromUrl('grants.get', props.searchParams, { grant: number }),
    ask('grants.list', { parent: number }),
    siteSettings(),
  ]);
  const query = Object.fromEntries(await queryString(props.searchParams));
  return (
    <GrantPage {...{ grant, leases, query, zone }} under="/console">
      {grant.state === 'in-force' ? (
        <>
          <Using grant={grant} />
          <Ending grant={grant} />
        </>
      ) : (
        <Stopping grant={grant} />
      )}
    </GrantPage>
  );
}
