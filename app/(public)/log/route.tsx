import { Timeline } from '@/components/log/timeline';
import { Empty } from '@/components/ui/empty';
import { FilterForm } from '@/components/ui/filter-form';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { TOPICS } from '@/lib/log/catalogue';
import { counted } from '@/lib/words';
import { route } from '../_kit/route';

const topics = Object.entries(TOPICS).map(([value, label]) => ({ value, label }));

export const GET = route(async (visit) => {
  const [{ size, items, next }, { zone }] = await Promise.all([
    visit.askFromUrl('log.timeline'),
    visit.frame(),
  ]);
  const query = Object.fromEntries(visit.url.searchParams);
  const title = 'The log';
  return {
    title,
    keptFor: 'size',
    body: (
      <>
        <PageHeading title={title}>
          Everything that has happened here, newest first: {counted(size, 'entry', 'entries')}. None
          can be changed or removed without it showing, and{' '}
          <a href="/verify">you can check that yourself</a>.
        </PageHeading>
        <FilterForm
          action="/log"
          filters={[
            { name: 'topic', label: 'Topic', value: query.topic, options: topics },
            { name: 'from', label: 'From', value: query.from, type: 'date' },
            { name: 'before', label: 'Before', value: query.before, type: 'date' },
          ]}
        />
        {items.length === 0 ? (
          <Empty>No entry matches. Every act on this site adds one, whoever does it.</Empty>
        ) : (
          <Timeline items={items} zone={zone} />
        )}
        <Pager path="/log" query={query} next={next} />
      </>
    ),
  };
});
