import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { route } from '../../_kit/route';

const COLUMNS = ['Result', 'Sent in', 'Clauses', 'Code changed', 'Further built'];

export const GET = route(async (visit) => {
  const [{ items, next }, { zone }] = await Promise.all([
    visit.askFromUrl('register.list'),
    visit.frame(),
  ]);
  const cursor = visit.url.searchParams.get('cursor');
  return {
    title: 'Results of the register',
    body: (
      <>
        <PageHeading eyebrow={<a href="/register">Register</a>} title="Every result" />
        {items.length === 0 ? (
          <Empty>No result is published. Each appears here once it has been reviewed.</Empty>
        ) : (
          <Table caption="Results, newest first" columns={COLUMNS}>
            {items.map(({ number, path, time, tally, changed, advanced }) => (
              <tr key={number}>
                <th scope="row">
                  <a href={path}>Result {number}</a>
                </th>
                <td>
                  <Time at={time} zone={zone} dateOnly />
                </td>
                <td>{tally}</td>
                <td>{changed}</td>
                <td>{advanced}</td>
              </tr>
            ))}
          </Table>
        )}
        <Pager path="/register/results" query={{ cursor }} next={next} />
      </>
    ),
  };
});
