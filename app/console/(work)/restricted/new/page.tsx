import { TextArea, TextField } from '@/components/forms/fields';
import { PageHeading } from '@/components/ui/page-heading';
import { CommandForm } from '../../../_kit/command-form';
import { onlyFor } from '../../../_kit/session';

export const metadata = { title: 'Restrict a record' };

export default async function NewRestricted() {
  await onlyFor('restricted.create');
  return (
    <>
      <PageHeading
        eyebrow={<a href="/console/restricted">Restricted records</a>}
        title="Restrict a record"
      />
      <CommandForm
        command="restricted.create"
        then="/console/restricted"
        submit="Restrict it"
        confirm="The title and the reason become public at once, without review."
      >
        <TextField
          name="title"
          label="Title"
          hint="Public at once. Say what happened, and nothing of how."
        />
        <TextArea name="reason" label="Why it is restricted" hint="Public at once." rows={2} />
        <TextArea
          name="details"
          label="Details"
          hint="For authorized people only. Keys, e-mail addresses and phone numbers are removed before it is stored."
          rows={10}
        />
      </CommandForm>
    </>
  );
}
