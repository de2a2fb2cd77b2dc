import { TextArea } from '@/components/forms/fields';
import { QuestionFields } from '@/components/motions/question-fields';
import { PageHeading } from '@/components/ui/page-heading';
import { titled } from '@/components/ui/titled';
import { CommandForm } from '../../../_kit/command-form';
import { onlyFor } from '../../../_kit/session';

export const metadata = { title: 'Record a decision without a vote' };

export default async function Page() {
  await onlyFor('motions.decide-alone');
  return (
    <>
      <PageHeading title={metadata.title} eyebrow={<a href="/console/motions">Motions</a>}>
        A decision made under retained authority stands among the votes, labelled as yours alone.
      </PageHeading>
      <CommandForm
        command="motions.decide-alone"
        then="/console/motions"
        submit="Record the decision"
        confirm="Its number and date become public at once, and it cannot be taken off the record."
      >
        <QuestionFields />
        <TextArea name="reason" label={titled('Why it was not put to the members')} rows={3} />
      </CommandForm>
    </>
  );
}
