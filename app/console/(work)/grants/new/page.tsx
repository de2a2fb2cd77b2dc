import { Checkbox, Select } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { PageHeading } from '@/components/ui/page-heading';
import { textOr } from '@/lib/bodies/text';
import { ConfirmFirst } from '../../../_kit/confirm-first';
import { perform } from '../../../_kit/perform';
import { ask, onlyFor } from '../../../_kit/session';
import { TermFields } from '../term-fields';

export const metadata = { title: 'Issue a grant' };

async function issue(_: FormState, data: FormData) {
  'use server';
  return perform('grants.issue', data, {
    fallback: { scopes: [] },
    then: ({ grant }) => `/console/grants/${grant}`,
  });
}

export default async function NewGrant() {
  await onlyFor('grants.issue');
  const stages = (await ask('handover.list', { limit: 200 })).items
    .filter(({ trial, state }) => trial && state !== 'reversed')
    .map(({ number, title }) => ({
      value: String(number),
      label: `Stage ${number}: ${textOr(title)}`,
    }));
  return (
    <>
      <PageHeading eyebrow={<a href="/console/grants">Grants</a>} title="Issue a grant">
        No grant lets anyone vote, take a step of a review, read what is restricted, or give an
        account or a token.
      </PageHeading>
      <ConfirmFirst />
      <Form
        action={issue}
        submit="Issue the grant"
        confirm="It holds at once, and its holder can read the unpublished drafts in its scope. All but its purpose is public at once."
      >
        <TermFields />
        <Checkbox name="leasable" label="Its holder may lease it to helpers" />
        {stages.length > 0 && (
          <Select
            name="stage"
            label="Stage of handover that it carries out"
            hint="Reversing the stage revokes the grant."
            options={stages}
            optional
          />
        )}
      </Form>
    </>
  );
}
