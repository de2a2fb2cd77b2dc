import { PageHeading } from '@/components/ui/page-heading';
import { textOr } from '@/lib/bodies/text';
import { mapParts } from '@/lib/errata/erratum';
import { ask } from '../../../_kit/session';
import { ErratumForm } from '../erratum-form';

export const metadata = { title: 'Change an erratum' };

export default async function ChangeErratum({ params }: { params: Promise<{ id: string }> }) {
  const erratum = await ask('errata.for-editing', await params);
  const { id, number, revision, state, clause, waiting } = erratum;
  return (
    <>
      <PageHeading title={number ? `Change erratum ${number}` : 'Change a draft erratum'}>
        {waiting
          ? 'This is the draft that waits for review. Saving replaces it, and starts any review of it again.'
          : 'The change goes through review, and the present wording stays in its history.'}
      </PageHeading>
      <ErratumForm
        fixed={{ id, expects: revision }}
        start={{ state, clause, ...mapParts((part) => textOr(erratum[part], '')) }}
      />
    </>
  );
}
