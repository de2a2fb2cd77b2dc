import { PageHeading } from '@/components/ui/page-heading';
import { GateForm } from '../draft-forms';

export const metadata = { title: 'Add a launch gate' };

export default function NewGate() {
  return (
    <>
      <PageHeading title="Add a launch gate">
        Once published, a gate can be changed and never removed.
      </PageHeading>
      <GateForm />
    </>
  );
}
