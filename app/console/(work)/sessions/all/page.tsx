import { Empty } from '@/components/ui/empty';
import { FilterForm } from '@/components/ui/filter-form';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { Table } from '@/components/ui/table';
import { Tag } from '@/components/ui/tag';
import { Time } from '@/components/ui/time';
import { SETTLED_WORDS } from '@/lib/sessions/words';
import { counted } from '@/lib/words';
import {
  askFromUrl,
  queryString,
  siteSettings,
  titledTab,
  type SearchParams,
} from '../../../_kit/session';

export const generateMetadata = titledTab('Participants’ sessions');

const PATH = '/console/sessions/all';
const HELD = SETTLED_WORDS['safety-hold'];

export default async function AllSessions({ searchParams }: { searchParams: SearchParams }) {
  const query = Object.fromEntries(await queryString(searchParams));
  const [{ items, next }, { zone }] = await Promise.all([
    askFromUrl('sessions.all', searchParams),
    siteSettings(),
  ]);
  return (
    <>
      <PageHeading titled title="Participants’ sessions">
        This list says only that they exist. Opening one is logged, and its participant sees your
        name.
      </PageHeading>
      <FilterForm
        action={PATH}
        filters={[
          { name: 'reference', label: 'Reference they quoted', value: query.reference },
          {
            name: 'only',
            label: 'State',
            value: query.only,
            options: [{ value: 'held', label: HELD }],
          },
        ]}
      />
      {items.length === 0 ? (
        <Empty>No session matches. One appears here whenever a reporter submits a record.</Empty>
      ) : (
        <Table
          caption="Sessions"
          hideCaption
          columns={['Reference', 'Received', 'State', 'Opened']}
        >
          {items.map(({ id, receivedAt, held, erased, opened }) => (
            <tr key={id}>
              <td>
                <a href={`${PATH}/${id}`}>
                  <code>{id}</code>
                </a>
              </td>
              <td>
                <Time at={receivedAt} zone={zone} />
              </td>
              <td>
                {held && <Tag tone="bad">{HELD}</Tag>} {erased && <Tag>Erased</Tag>}
              </td>
              <td>{opened === 0 ? 'Never' : counted(opened, 'time')}</td>
            </tr>
          ))}
        </Table>
      )}
      <Pager path={PATH} query={query} next={next} />
    </>
  );
}
