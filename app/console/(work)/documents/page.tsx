import { DocumentsTable } from '@/components/editions/documents-table';
import { Form } from '@/components/forms/form';
import { Select } from '@/components/forms/fields';
import type { FormState } from '@/components/forms/state';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { holdsAny } from '@/lib/access/roles';
import { CommandForm } from '../../_kit/command-form';
import { isLent } from '../../_kit/lent';
import { perform } from '../../_kit/perform';
import { ask, onlyFor, siteSettings, whoAmI } from '../../_kit/session';

export const metadata = { title: 'Documents' };

async function add(_: FormState, form: FormData) {
  'use server';
  return perform('documents.add', form, { then: ({ id }) => `/console/documents/${id}/draft` });
}

export default async function Documents() {
  const lent = await isLent('drafts.start');
  if (!lent) await onlyFor('documents.add');
  const [{ items }, { zone }, me] = await Promise.all([
    ask('documents.list', {}),
    siteSettings(),
    whoAmI(),
  ]);
  const keeps = holdsAny(me, ['architect', 'clerk']);
  return (
    <>
      <PageHeading title="Documents">
        Every edition is drafted here and published by a review. Where two documents conflict, the
        one nearer the top prevails.
      </PageHeading>
      {items.length === 0 ? (
        <Empty>
          There is no document yet. The first that the clerk or the architect adds is the
          constitution.
        </Empty>
      ) : (
        <DocumentsTable
          documents={items}
          zone={zone}
          actions={({ id, edition }) => (
            <>
              <a href={`/console/documents/${id}/draft`}>Draft edition {edition + 1}</a>
              {edition > 0 && keeps && (
                <>
                  {' · '}
                  <a href={`/console/documents/${id}/references`}>References</a>
                </>
              )}
            </>
          )}
        />
      )}
      {keeps && <Form action={add} submit="Add a document" secondary />}
      {items.length > 1 && me.roles.includes('architect') && (
        <>
          <h2>Change the order of precedence</h2>
          <CommandForm
            command="documents.place"
            submit="Move the document"
            confirm="The new order is public at once."
            done="The order has been changed."
          >
            <Select
              name="document"
              label="Document"
              options={items.map(({ id, name }) => ({ value: id, label: name }))}
            />
            <Select
              name="place"
              label="New place"
              options={items.map((_, at) => ({ value: `${at + 1}`, label: `${at + 1}` }))}
            />
          </CommandForm>
        </>
      )}
    </>
  );
}
