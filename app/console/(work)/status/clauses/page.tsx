import { Checkboxes } from '@/components/forms/fields';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { ask, queryString, type SearchParams } from '../../../_kit/session';
import { ClauseForm } from '../draft-forms';

export const metadata = { title: 'Track clauses' };

export default async function TrackClauses({ searchParams }: { searchParams: SearchParams }) {
  const every = (await queryString(searchParams)).has('every');
  const [entries, clauses, sections] = await Promise.all([
    ask('status.drafts', {}),
    ask('documents.choices', {}),
    ask('status.sections', {}),
  ]);
  const tracked = new Set(entries.map(({ id }) => id));
  const options = clauses.filter(
    ({ value }) => !tracked.has(value) && (every || sections.includes(value)),
  );
  return (
    <>
      <PageHeading title="Track clauses">
        Tick all those for which the answers are the same.{' '}
        {every ? (
          <a href="/console/status/clauses">List only ratified sections</a>
        ) : (
          <a href="?every">List every clause</a>
        )}
      </PageHeading>
      {options.length === 0 ? (
        <Empty>None is left without a status. Clauses appear here as editions add them.</Empty>
      ) : (
        <ClauseForm>
          <Checkboxes name="clauses" label="Clauses" options={options} />
        </ClauseForm>
      )}
    </>
  );
}
