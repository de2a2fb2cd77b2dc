import { Select, TextField } from '@/components/forms/fields';
import { Empty } from '@/components/ui/empty';
import { Facts } from '@/components/ui/facts';
import { PageHeading } from '@/components/ui/page-heading';
import { CommandForm } from '../../../_kit/command-form';
import { ask, onlyFor } from '../../../_kit/session';

export const metadata = { title: 'Model families' };

export default async function Families() {
  await onlyFor('claims.name-family');
  const models = await ask('claims.families', {});
  return (
    <>
      <PageHeading eyebrow={<a href="/console/claims">Claims</a>} title="Model families">
        R2 needs analyses by two families. An analysis counts for the family that is recorded here
        when it is attached.
      </PageHeading>
      {models.length === 0 ? (
        <Empty>No model is a member. Add one under People.</Empty>
      ) : (
        <>
          <Facts items={models.map(({ name, family }) => [name, family ?? 'Not recorded'])} />
          <CommandForm
            command="claims.name-family"
            submit="Record the family"
            done="The family is recorded."
            confirm="The family’s name is public at once, without a review."
          >
            <Select
              name="member"
              label="Model"
              options={models.map(({ id, name }) => ({ value: id, label: name }))}
              defaultValue={models.find(({ family }) => family === null)?.id}
            />
            <TextField
              name="family"
              label="Family"
              hint="Leave out the version, so that models from one maker get the same name."
            />
          </CommandForm>
        </>
      )}
    </>
  );
}
