import { Checkboxes } from '@/components/forms/fields';
import { Empty } from '@/components/ui/empty';
import { FilterForm } from '@/components/ui/filter-form';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { MAX_QUERY } from '@/lib/search/search';
import { ask, queryString, type SearchParams } from '../../../_kit/session';
import { ClauseForm } from '../draft-forms';

export const metadata = { title: 'Track clauses' };

const PATH = '/console/status/clauses';
const PAGE = 150;

export default async function TrackClauses({ searchParams }: { searchParams: SearchParams }) {
  const query = Object.fromEntries(await queryString(searchParams));
  const { q = '', cursor } = query;
  // Whoever names a clause wants it, of whatever kind.
  const every = 'every' in query || q !== '';
  const [entries, clauses, sections] = await Promise.all([
    ask('status.drafts', {}),
    ask('documents.choices', { q: q.slice(0, MAX_QUERY) }),
    ask('status.sections', {}),
  ]);
  const tracked = new Set(entries.map(({ id }) => id));
  const isSection = new Set(sections);
  const all = clauses.filter(({ value }) => !tracked.has(value) && (every || isSection.has(value)));
  const from = Math.max(Math.trunc(Number(cursor)) || 0, 0);
  const options = all.slice(from, from + PAGE);
  return (
    <>
      <PageHeading title="Track clauses">
        Tick all those for which the answers are the same.{' '}
        {every ? (
          <a href={PATH}>List only ratified sections</a>
        ) : (
          <a href="?every=1">List every clause</a>
        )}
      </PageHeading>
      {(q || all.length > PAGE) && (
        <FilterForm
          action={PATH}
          filters={[{ name: 'q', label: 'Number or title', type: 'search', value: q }]}
          submit="Find"
        />
      )}
      {options.length === 0 ? (
        <Empty>
          {q
            ? 'No clause without a status has those words in its number or title.'
            : 'None is left without a status. Clauses appear here as editions add them.'}
        </Empty>
      ) : (
        <ClauseForm>
          <Checkboxes name="clauses" label="Clauses" options={options} />
        </ClauseForm>
      )}
      <Pager path={PATH} query={query} next={from + PAGE < all.length ? from + PAGE : null} />
    </>
  );
}
