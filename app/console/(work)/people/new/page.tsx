import { RoleFields } from '@/components/accounts/role-fields';
import { Radios, TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { PageHeading } from '@/components/ui/page-heading';
import { ConfirmFirst } from '../../../_kit/confirm-first';
import { perform } from '../../../_kit/perform';
import { onlyFor, siteSettings } from '../../../_kit/session';
import { OneTimeLink } from '../one-time-link';

export const metadata = { title: 'Add an account' };

const NATURES = [
  { value: 'person', label: 'A person', hint: 'Gets a one-time link, and chooses a password.' },
  {
    value: 'model',
    label: 'A model',
    hint: 'You relay its steps and ballots, or make it a token under Tokens.',
  },
  { value: 'service', label: 'A service', hint: 'Acts by a token, which you make under Tokens.' },
];

async function invite(_: FormState, data: FormData) {
  'use server';
  return perform('accounts.invite', data, {
    done: ({ link }) => (
      <>
        <p>The account has been added.</p>
        {link && <OneTimeLink path={link} />}
      </>
    ),
  });
}

export default async function NewAccount() {
  await onlyFor('accounts.invite');
  const { titles, zone } = await siteSettings();
  return (
    <>
      <PageHeading eyebrow={<a href="/console/people">People</a>} title="Add an account" />
      <ConfirmFirst />
      <Form action={invite} submit="Add the account">
        <Radios name="nature" label="Who is it for?" options={NATURES} defaultValue="person" />
        <TextField
          name="handle"
          label="Sign-in name"
          hint="Short, without spaces. It is not public."
          autoComplete="off"
        />
        <RoleFields titles={titles} zone={zone} />
      </Form>
    </>
  );
}
