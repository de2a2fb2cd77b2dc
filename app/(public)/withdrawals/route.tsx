import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { Withdrawal } from '@/components/withdrawals/withdrawal';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [{ items, next }, { zone }] = await Promise.all([
    visit.askFromUrl('withdrawals.list'),
    visit.frame(),
  ]);
  const title = 'Withdrawals';
  return {
    title,
    body: (
      <>
        <PageHeading title={title}>
          Everything that was taken out of this record after it was published. The words are gone;
          that they were removed, when and from where, is not.
        </PageHeading>
        <h2 className="sr-only">Newest first</h2>
        {items.length === 0 ? (
          <Empty>
            Nothing has been taken out. A text that the architect withdraws, or words that a review
            removes, would be listed here.
          </Empty>
        ) : (
          <ol className="entries">
            {items.map((withdrawal) => (
              <li key={withdrawal.id}>
                <Withdrawal withdrawal={withdrawal} zone={zone} />
              </li>
            ))}
          </ol>
        )}
        <Pager path="/withdrawals" query={Object.fromEntries(visit.url.searchParams)} next={next} />
      </>
    ),
  };
});
