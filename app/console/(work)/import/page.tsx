import { FileField, TextArea, TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import { valuesOf, type FormState } from '@/components/forms/state';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import { titled } from '@/components/ui/titled';
import { ImportPreview } from '@/components/vote-import/import-preview';
import { KindField } from '@/components/vote-import/kind-field';
import { ProseMotions } from '@/components/votes/prose-motions';
import { withQuery } from '@/lib/frame';
import { totalsOf } from '@/lib/vote-import/summary';
import { perform } from '../../_kit/perform';
import { ask, onlyFor, whoAmI, type SearchParams } from '../../_kit/session';

export const metadata = { title: 'Past votes' };

async function send(_: FormState, form: FormData): Promise<FormState> {
  'use server';
  const file = form.get('source');
  const title = form.get('title');
  const fixed = file instanceof File && file.name ? { fileName: file.name } : {};
  const values = valuesOf(form);
  if (typeof title === 'string' && title.trim()) form.append('map', `title=${title}`);
  for (const more of values.more ?? []) form.append('map', more);

  if (form.get('step') !== 'import') {
    const state = await perform('import.preview', form, {
      fixed,
      done: (summary) => <ImportPreview summary={summary} />,
    });
    return { ...state, values };
  }
  return perform('import.file', form, {
    fixed,
    done: (summary) => (
      <p>
        Imported. {totalsOf(summary)}{' '}
        {summary.awaitsReview ? (
          <a href="/console/review">Their texts wait for the next review.</a>
        ) : (
          <a href="/votes">See the votes.</a>
        )}
      </p>
    ),
  });
}

export default async function PastVotes({ searchParams }: { searchParams: SearchParams }) {
  await onlyFor('import.preview');
  const [told, me] = await Promise.all([ask('votes.in-prose', {}), whoAmI()]);
  const architect = me.roles.includes('architect');
  return (
    <>
      <PageHeading title="Past votes">
        Bring in a record that was kept elsewhere. You see a preview first, and a second run adds no
        duplicates.
        {!architect && titled(' You can preview a file; the architect imports it.')}
      </PageHeading>
      {'recorded' in (await searchParams) && (
        <Notice tone="good">
          The motion is recorded. <a href="/votes">See it among the votes.</a>
        </Notice>
      )}
      <Form action={send} submit="Preview">
        <FileField
          name="source"
          label="File"
          hint="Markdown, CSV or TSV. With none chosen, the tables of this site's own constitution are read."
          accept=".md,.mdx,.markdown,.csv,.tsv,.txt"
          optional
        />
        <KindField hint="If all its motions are of one kind." />
        <details>
          <summary>Title, encoding and mappings</summary>
          <TextField
            name="title"
            label="Title"
            hint="For a file that holds one vote and does not name it."
            optional
          />
          <TextField
            name="encoding"
            label="Encoding"
            hint="If it is not UTF-8: windows-1252, utf-16le, …"
            optional
          />
          <TextArea
            name="more"
            label="Mappings"
            hint="One a line, such as column:Chair=ignore, word:NA=absent or architect=Jo Marsh."
            optional
            mono
          />
        </details>
      </Form>
      {architect && (
        <>
          <h2>One at a time</h2>
          <p className="actions">
            <a className="button secondary" href="/console/import/past">
              Record a past motion
            </a>
          </p>
        </>
      )}
      {architect && told.length > 0 && (
        <>
          <h2>Told only in prose</h2>
          <p>Give one its tally and outcome. Its number and title come from its text.</p>
          <ProseMotions
            motions={told.map((one) => ({
              ...one,
              href: withQuery('/console/import/past', { clause: one.clause }),
            }))}
          />
        </>
      )}
    </>
  );
}
