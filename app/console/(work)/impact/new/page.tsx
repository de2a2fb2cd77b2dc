import { Questions } from '@/components/claims/questions';
import { PageHeading } from '@/components/ui/page-heading';
import { RECORDING } from '@/lib/impact/entry';
import { CommandForm } from '../../../_kit/command-form';
import { onlyFor } from '../../../_kit/session';
import { AuthorField } from '../../claims/author-field';
import { voices } from '../../claims/reading';

export const metadata = { title: RECORDING.title };

export default async function NewImpactEntry() {
  await onlyFor('impact.record');
  const { models } = await voices();
  return (
    <>
      <PageHeading eyebrow={<a href="/console/impact">Impact</a>} title={RECORDING.title}>
        Someone else verifies it.
      </PageHeading>
      <CommandForm
        command="impact.record"
        submit="Record the entry"
        then="/console/impact"
        confirm="It cannot be changed. Its number, author and stakes are public at once; its words are restricted to authorized people."
      >
        <AuthorField asking={RECORDING} models={models} own />
        <Questions questions={RECORDING.questions} />
      </CommandForm>
    </>
  );
}
