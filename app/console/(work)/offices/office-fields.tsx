import { TextArea, TextField } from '@/components/forms/fields';
import { textOr } from '@/lib/bodies/text';
import type { OfficeView } from '@/lib/offices/office';
import { REVIEWED } from './parties';

export const TITLE_WARNING = 'The title is public at once, without review.';

export function OfficeFields({ office }: { office?: OfficeView }) {
  return (
    <>
      <TextField name="title" label="Title" hint="Public at once." defaultValue={office?.title} />
      <TextArea
        name="powers"
        label="What its holder may decide, and must escalate"
        hint={REVIEWED}
        defaultValue={office?.powers ? textOr(office.powers, '') : undefined}
      />
      <TextField
        name="termDays"
        label="Longest term, in days"
        type="number"
        defaultValue={office?.termDays ?? 182}
      />
    </>
  );
}
