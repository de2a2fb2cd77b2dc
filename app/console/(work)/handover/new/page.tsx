import { PageHeading } from '@/components/ui/page-heading';
import { onlyFor } from '../../../_kit/session';
import { StageForm } from '../stage-form';

export const metadata = { title: 'Draft a stage' };

export default async function NewStage() {
  await onlyFor('handover.draft');
  return (
    <>
      <PageHeading eyebrow={<a href="/console/handover">Handover</a>} title="Draft a stage">
        Its trial can begin once a review has published these terms.
      </PageHeading>
      <StageForm />
    </>
  );
}
