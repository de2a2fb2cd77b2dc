import { FilterForm } from '@/components/ui/filter-form';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { Table } from '@/components/ui/table';
import { Tag } from '@/components/ui/tag';
import { ROLES } from '@/lib/access/roles';
import { formatDate } from '@/lib/time';
import { capitalised } from '@/lib/words';
import { askFromUrl, queryString, siteSettings, type SearchParams } from '../../_kit/session';

export const metadata = { title: 'People' };

export default async function People({ searchParams }: { searchParams: SearchParams }) {
  const [{ items, next }, { titles, zone }] = await Promise.all([
    askFromUrl('accounts.list', searchParams),
    siteSettings(),
  ]);
  const query = Object.fromEntries(await queryString(searchParams));
  return (
    <>
      <PageHeading title="People">
        Every account, with the models and services. A change of role holds from the next request.
      </PageHeading>
      <p className="actions">
        <a className="button" href="/console/people/new">
          Add an account
        </a>
      </p>
      <FilterForm
        action="/console/people"
        filters={[
          {
            name: 'role',
            label: 'Role',
            value: query.role,
            options: ROLES.map((role) => ({ value: role, label: titles[role] })),
          },
        ]}
      />
      <Table
        caption="Accounts"
        hideCaption
        columns={['Name', 'Sign-in name', 'Is a', 'Roles', 'State']}
      >
        {items.map(({ id, name, handle, nature, tenures, revoked, claimed }) => (
          <tr key={id}>
            <th scope="row">{revoked ? name : <a href={`/console/people/${id}`}>{name}</a>}</th>
            <td>{handle}</td>
            <td>{capitalised(nature)}</td>
            <td>
              {tenures
                .map(
                  ({ role, until }) =>
                    titles[role] + (until ? ` until ${formatDate(until, zone)}` : ''),
                )
                .join(', ')}
            </td>
            <td>
              {revoked ? (
                <Tag tone="bad">Revoked</Tag>
              ) : nature === 'person' && !claimed ? (
                <Tag tone="warn">Invited</Tag>
              ) : (
                <Tag tone="good">Active</Tag>
              )}
            </td>
          </tr>
        ))}
      </Table>
      <Pager path="/console/people" query={query} next={next} />
    </>
  );
}
