import { ImpactList } from '@/components/impact/impact';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import { askFromUrl, onlyFor, queryString, siteSettings, whoAmI } from '../../_kit/session';
import type { SearchParams } from '../../_kit/session';

export const metadata = { title: 'Impact' };

const PATH = '/console/impact';

export default async function Impact({ searchParams }: { searchParams: SearchParams }) {
  await onlyFor('impact.record');
  const [{ items, next }, me, { zone }, query] = await Promise.all([
    askFromUrl('impact.list', searchParams),
    whoAmI(),
    siteSettings(),
    queryString(searchParams),
  ]);
  return (
    <>
      <PageHeading titled title="Impact">
        One indicator an entry, with harms beside benefits. Only authorized people can open one,
        unless it is verified from outside and released.
      </PageHeading>
      <p className="actions">
        <a className="button" href={`${PATH}/new`}>
          Record an entry
        </a>
      </p>
      {items.length === 0 ? (
        <Empty>
          Nothing is recorded yet. Members, clerks and authorized people record entries.
        </Empty>
      ) : (
        <ImpactList stubs={items} path={holdsAny(me, AUTHORIZED) ? PATH : '/impact'} zone={zone} />
      )}
      <Pager path={PATH} query={Object.fromEntries(query)} next={next} />
    </>
  );
}
