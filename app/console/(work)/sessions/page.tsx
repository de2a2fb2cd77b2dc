import { redirect } from 'next/navigation';
import { SessionList } from '@/components/sessions/list';
import { Empty } from '@/components/ui/empty';
import { FilterForm } from '@/components/ui/filter-form';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import { MAX_QUERY } from '@/lib/search/search';
import {
  askFromUrl,
  queryString,
  siteSettings,
  whoAmI,
  type SearchParams,
} from '../../_kit/session';

export const metadata = { title: 'Your sessions' };

const PATH = '/console/sessions';

const ONLY = [
  { value: 'awaiting', label: 'Needs my decision' },
  { value: 'held', label: 'Stopped on safety grounds' },
];

export default async function Sessions({ searchParams }: { searchParams: SearchParams }) {
  const me = await whoAmI();
  const oversees = holdsAny(me, AUTHORIZED);
  if (oversees && !holdsAny(me, ['participant'])) redirect(`${PATH}/all`);
  const query = Object.fromEntries(await queryString(searchParams));
  const [{ items, next }, { zone }] = await Promise.all([
    askFromUrl('sessions.list', searchParams, { q: query.q?.slice(0, MAX_QUERY) }),
    siteSettings(),
  ]);
  return (
    <>
      <PageHeading title="Your sessions">
        The full record of each task that the council did for you. If anyone else opens one, you
        will see who and when.
      </PageHeading>
      <p className="actions">
        <a href={`${PATH}/data`}>Download, contribute or erase your data</a>
        {oversees && <a href={`${PATH}/all`}>Other people’s sessions</a>}
      </p>
      <FilterForm
        action={PATH}
        submit="Search"
        filters={[
          { name: 'q', label: 'Words', value: query.q, type: 'search' },
          { name: 'only', label: 'State', value: query.only, options: ONLY },
        ]}
      />
      {items.length > 0 ? (
        <SessionList sessions={items} zone={zone} />
      ) : next !== null ? (
        <Empty>None of these sessions matches. The next page searches older ones.</Empty>
      ) : query.q || query.only ? (
        <Empty>No session matches.</Empty>
      ) : (
        <Empty>
          You have no sessions yet. The system that runs the council adds one here when it finishes
          a task for you.
        </Empty>
      )}
      <Pager path={PATH} query={query} next={next} />
    </>
  );
}
