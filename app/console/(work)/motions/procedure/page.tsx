import { Checkbox, Select } from '@/components/forms/fields';
import { PageHeading } from '@/components/ui/page-heading';
import { Titled } from '@/components/ui/titled';
import { CommandForm } from '../../../_kit/command-form';
import { ask, onlyFor } from '../../../_kit/session';

export const metadata = { title: 'The steward’s rotation' };

/** In a large body the rest follow by how long they have been members. */
const MOST_TURNS = 12;

export default async function Page() {
  await onlyFor('motions.set-procedure');
  const { members, hasSteward, nextSteward, revision } = await ask('motions.terms', {});
  const options = members.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      <PageHeading title={metadata.title} eyebrow={<a href="/console/motions">Motions</a>}>
        A Falsification Steward argues against each motion first, and votes last.{' '}
        {nextSteward && `${nextSteward} is next.`}
      </PageHeading>
      <CommandForm
        command="motions.set-procedure"
        fixed={{ expects: revision }}
        then="/console/motions"
        submit="Save"
      >
        <Checkbox
          name="steward"
          label="Each motion has a Falsification Steward"
          hint="Motions that are already open keep theirs."
          defaultValue={hasSteward}
        />
        <Titled as="p">
          Saving starts again from the first turn. Members who are not named come after those who
          are.
        </Titled>
        {options.slice(0, MOST_TURNS).map(({ value }, at) => (
          <Select
            key={at}
            name={`rotation.${at}`}
            label={`Turn ${at + 1}`}
            options={options}
            defaultValue={value}
            optional
          />
        ))}
      </CommandForm>
    </>
  );
}
