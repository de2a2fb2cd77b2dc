import { Stubs } from '@/components/restricted/stubs';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import {
  askFromUrl,
  onlyFor,
  queryString,
  siteSettings,
  type SearchParams,
} from '../../_kit/session';

export const metadata = { title: 'Restricted records' };

export default async function Restricted({ searchParams }: { searchParams: SearchParams }) {
  await onlyFor('restricted.create');
  const [{ items, next }, { zone }] = await Promise.all([
    askFromUrl('restricted.list', searchParams),
    siteSettings(),
  ]);
  return (
    <>
      <PageHeading title="Restricted records">
        These stubs are public. Opening the details of one is logged.
      </PageHeading>
      <p className="actions">
        <a className="button" href="/console/restricted/new">
          Restrict a record
        </a>
      </p>
      {items.length === 0 ? (
        <Empty>
          Nothing is restricted. The architect and authorized people can add a record here.
        </Empty>
      ) : (
        <Stubs stubs={items} path="/console/restricted" zone={zone} />
      )}
      <Pager
        path="/console/restricted"
        query={Object.fromEntries(await queryString(searchParams))}
        next={next}
      />
    </>
  );
}
