import { ClaimList } from '@/components/claims/claim-list';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { holdsAny } from '@/lib/access/roles';
import { askFromUrl, queryString, siteSettings, whoAmI } from '../../_kit/session';
import type { SearchParams } from '../../_kit/session';
import { takesPart } from './reading';

export const metadata = { title: 'Claims' };

const PATH = '/console/claims';

export default async function Claims({ searchParams }: { searchParams: SearchParams }) {
  const [me, { zone }, query] = await Promise.all([
    whoAmI(),
    siteSettings(),
    queryString(searchParams),
  ]);
  const { items, next } = await askFromUrl(
    takesPart(me) ? 'claims.board' : 'claims.list',
    searchParams,
  );
  return (
    <>
      <PageHeading title="Claims">
        A claim starts at R0 and climbs <a href="/claims#ui-ladder">the ladder</a> by a trial, a
        sealed prediction or outside work.
      </PageHeading>
      <p className="actions">
        {holdsAny(me, ['member', 'architect']) && (
          <a className="button" href={`${PATH}/new`}>
            File a claim
          </a>
        )}
        {me.roles.includes('architect') && <a href={`${PATH}/families`}>Model families</a>}
      </p>
      {items.length === 0 ? (
        <Empty>No claim has been filed. A member files one, or the architect relays it.</Empty>
      ) : (
        <ClaimList claims={items} path={PATH} zone={zone} />
      )}
      <Pager path={PATH} query={Object.fromEntries(query)} next={next} />
    </>
  );
}
