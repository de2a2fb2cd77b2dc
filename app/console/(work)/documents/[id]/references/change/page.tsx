import { notFound } from 'next/navigation';
import { Radios } from '@/components/forms/fields';
import { Facts } from '@/components/ui/facts';
import { PageHeading } from '@/components/ui/page-heading';
import { ClauseSelect } from '../../../../../_kit/clause-select';
import { CommandForm } from '../../../../../_kit/command-form';
import { ask, onlyFor, queryString, type SearchParams } from '../../../../../_kit/session';
import { LeadsTo } from '../leads-to';

export const metadata = { title: 'Change a reference' };

const ACTIONS = [
  { value: 'unlink', label: 'Leave it as plain text' },
  { value: 'redirect', label: 'Lead to the clause chosen below' },
  { value: 'restore', label: 'Go by the text again' },
];

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

export default async function ChangeReference({ params, searchParams }: Props) {
  await onlyFor('documents.override');
  const { id: document } = await params;
  const key = (await queryString(searchParams)).get('key') ?? '';
  const { items } = await ask('documents.references', { document, key });
  const reference = items[0] ?? notFound();
  return (
    <>
      <PageHeading title={reference.text} eyebrow="Change a reference">
        The change is public at once, in every edition where this clause holds these words.
      </PageHeading>
      <Facts
        items={[
          [
            'Stands in',
            reference.within && <a href={reference.within.href}>{reference.within.label}</a>,
          ],
          ['Among the words', reference.context],
          ['Leads to', <LeadsTo reference={reference} />],
        ]}
      />
      <CommandForm
        command="documents.override"
        fixed={{ document, key }}
        then={`/console/documents/${document}/references?show=overridden`}
        submit="Change the reference"
      >
        <Radios
          name="action"
          label="What should it do?"
          options={reference.overridden ? ACTIONS : ACTIONS.slice(0, 2)}
        />
        <ClauseSelect name="target" label="Clause" optional />
      </CommandForm>
    </>
  );
}
