import { Empty } from '@/components/ui/empty';
import { FilterForm } from '@/components/ui/filter-form';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { Table } from '@/components/ui/table';
import { withQuery } from '@/lib/frame';
import { counted } from '@/lib/words';
import { askFromUrl, queryString, type SearchParams, whoAmI } from '../../../../_kit/session';
import { LeadsTo } from './leads-to';

export const metadata = { title: 'References' };

const SHOW = [
  { value: 'plain', label: 'Not links' },
  { value: 'linked', label: 'Links' },
  { value: 'overridden', label: 'Changed here' },
];

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

export default async function References({ params, searchParams }: Props) {
  const { id } = await params;
  const [{ document, items, total, next }, me] = await Promise.all([
    askFromUrl('documents.references', searchParams, { document: id }),
    whoAmI(),
  ]);
  const query = Object.fromEntries(await queryString(searchParams));
  const path = `/console/documents/${id}/references`;
  const mayChange = me.roles.includes('architect');
  return (
    <>
      <PageHeading titled title="References" eyebrow={document.name}>
        A wrong link is worse than none. The architect can unlink or redirect a reference without
        touching the text.
      </PageHeading>
      <FilterForm
        action={path}
        filters={[
          { name: 'words', label: 'Words', value: query.words },
          { name: 'show', label: 'Show', value: query.show, options: SHOW },
        ]}
      />
      {items.length === 0 ? (
        <Empty>
          No reference matches. Words such as “Article 4 §2” in the current edition are listed here.
        </Empty>
      ) : (
        <Table
          caption={counted(total, 'reference')}
          columns={['Reference', 'Stands in', 'Leads to']}
        >
          {items.map((reference) => (
            <tr key={reference.key}>
              <th scope="row">
                {mayChange ? (
                  <a href={withQuery(`${path}/change`, { key: reference.key })}>{reference.text}</a>
                ) : (
                  reference.text
                )}
              </th>
              <td>
                {reference.within?.label}
                <div className="meta">{reference.context}</div>
              </td>
              <td>
                <LeadsTo reference={reference} />
              </td>
            </tr>
          ))}
        </Table>
      )}
      <Pager path={path} query={query} next={next} />
    </>
  );
}
