import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { askFromUrl, queryString, siteSettings, type SearchParams } from '../../../_kit/session';

export const metadata = { title: 'Earlier reviews' };

export default async function PastReviews({ searchParams }: { searchParams: SearchParams }) {
  const [{ items, next }, { zone }] = await Promise.all([
    askFromUrl('review.past', searchParams),
    siteSettings(),
  ]);
  return (
    <>
      <PageHeading eyebrow={<a href="/console/review">Review</a>} title="Earlier reviews" />
      {items.length === 0 ? (
        <Empty>
          No review has been published yet. Each appears here once the architect approves it.
        </Empty>
      ) : (
        <Table
          caption="Published reviews"
          hideCaption
          columns={['Review', 'Published', 'Approved by']}
        >
          {items.map(({ number, time, approver }) => (
            <tr key={number}>
              <th scope="row">
                <a href={`/console/review/past/${number}`}>Review {number}</a>
              </th>
              <td>
                <Time at={time} zone={zone} />
              </td>
              <td>{approver}</td>
            </tr>
          ))}
        </Table>
      )}
      <Pager
        path="/console/review/past"
        query={Object.fromEntries(await queryString(searchParams))}
        next={next}
      />
    </>
  );
}
