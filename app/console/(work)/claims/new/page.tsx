import { Questions } from '@/components/claims/questions';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { FILING } from '@/lib/claims/forms';
import { perform } from '../../../_kit/perform';
import { AuthorField } from '../author-field';
import { voices } from '../reading';

export const metadata = { title: FILING.title };

async function file(_: FormState, data: FormData) {
  'use server';
  return perform('claims.file', data, { then: ({ claim }) => `/console/claims/${claim}` });
}

export default async function NewClaim() {
  const { me, models, speaksFor } = await voices();
  const own = speaksFor(me.id);
  return (
    <>
      <PageHeading eyebrow={<a href="/console/claims">Claims</a>} title={FILING.title}>
        It starts at R0. Its words become public with the next review.
      </PageHeading>
      {own || models.length > 0 ? (
        <Form
          action={file}
          submit="File the claim"
          confirm="A claim stays on the record for good, even if it is struck. Its number, author and prior are public at once."
        >
          <AuthorField asking={FILING} models={models} own={own} />
          <Questions questions={FILING.questions} />
        </Form>
      ) : (
        <Empty>Claims are filed by members. The architect adds members under People.</Empty>
      )}
    </>
  );
}
