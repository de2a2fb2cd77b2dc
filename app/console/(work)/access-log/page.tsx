import { Empty } from '@/components/ui/empty';
import { FilterForm } from '@/components/ui/filter-form';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { RecordText } from '@/components/ui/record-text';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { VIEWED, VIEWED_WORDS } from '@/lib/bodies/viewed';
import { endOfLocalDay } from '@/lib/time';
import { counted } from '@/lib/words';
import { ask, askFromUrl, queryString, siteSettings, type SearchParams } from '../../_kit/session';

export const metadata = { title: 'Access log' };

const PATH = '/console/access-log';

export default async function AccessLog({ searchParams }: { searchParams: SearchParams }) {
  const { zone } = await siteSettings();
  const query = Object.fromEntries(await queryString(searchParams));
  const last = endOfLocalDay(query.to ?? '', zone);
  const [{ total, items, next }, viewers] = await Promise.all([
    askFromUrl('views.list', searchParams, { before: last === null ? undefined : last + 1 }),
    ask('views.viewers', {}),
  ]);
  return (
    <>
      <PageHeading title="Access log">
        Every opening of something restricted. Reading this page is not one.
      </PageHeading>
      <FilterForm
        action={PATH}
        filters={[
          {
            name: 'who',
            label: 'Who',
            value: query.who,
            options: viewers.map(({ id, name }) => ({ value: id, label: name })),
          },
          {
            name: 'what',
            label: 'What',
            value: query.what,
            options: VIEWED.map((value) => ({ value, label: VIEWED_WORDS[value] })),
          },
          { name: 'record', label: 'Record number', value: query.record },
          { name: 'from', label: 'From', value: query.from, type: 'date' },
          { name: 'to', label: 'To', value: query.to, type: 'date' },
        ]}
      />
      {total === 0 ? (
        <Empty>
          No view matches. One appears here whenever somebody opens something restricted.
        </Empty>
      ) : (
        <Table caption={counted(total, 'view')} columns={['When', 'Who', 'What', 'Why', 'Entry']}>
          {items.map(({ entry, time, who, what, record, impact, target, purpose }) => (
            <tr key={entry}>
              <td>
                <Time at={time} zone={zone} />
              </td>
              <td>{who.name}</td>
              <td>
                {impact !== null ? (
                  <a href={`/console/impact/${impact}`}>Impact entry {impact}</a>
                ) : record === null ? (
                  <a href={`${PATH}?target=${target}`}>
                    {VIEWED_WORDS[what]} {target.slice(0, 6)}
                  </a>
                ) : (
                  <a href={`/console/restricted/${record}`}>
                    {VIEWED_WORDS[what]} {record}
                  </a>
                )}
              </td>
              <td>
                <RecordText text={purpose} />
              </td>
              <td>{entry}</td>
            </tr>
          ))}
        </Table>
      )}
      <Pager path={PATH} query={query} next={next} />
    </>
  );
}
