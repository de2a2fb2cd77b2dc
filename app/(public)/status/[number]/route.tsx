import { History } from '@/components/status/history';
import { PageHeading } from '@/components/ui/page-heading';
import { entryName } from '@/lib/status/rules';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const number = visit.number('number', 'status entry');
  const [entry, { zone }] = await Promise.all([
    visit.askFromUrl('status.history', { number }),
    visit.frame(),
  ]);
  const title = entryName(entry);
  return {
    title,
    body: (
      <>
        <PageHeading eyebrow={<a href="/status">Status</a>} title={title}>
          Everything this entry has said, newest first.{' '}
          {entry.clause && <a href={entry.clause.href}>Read the clause</a>}
        </PageHeading>
        <History entry={entry} zone={zone} cursor={visit.url.searchParams.get('cursor')} />
      </>
    ),
  };
});
