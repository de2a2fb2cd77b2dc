import { RoleFields } from '@/components/accounts/role-fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { Hash } from '@/components/ui/hash';
import { PageHeading } from '@/components/ui/page-heading';
import { mayHold, ROLES } from '@/lib/access/roles';
import { CommandForm } from '../../../_kit/command-form';
import { perform } from '../../../_kit/perform';
import { ask, siteSettings } from '../../../_kit/session';
import { OneTimeLink } from '../one-time-link';

export const metadata = { title: 'Account' };

async function newLink(_: FormState, data: FormData) {
  'use server';
  return perform('accounts.link', data, { done: ({ link }) => <OneTimeLink path={link} /> });
}

export default async function Account({ params }: { params: Promise<{ id: string }> }) {
  const [account, { titles, zone }] = await Promise.all([
    ask('accounts.get', { account: (await params).id }),
    siteSettings(),
  ]);
  const { id, name, handle, nature, revision } = account;
  const { key } = await ask('signing.key', { account: id });
  const eyebrow = <a href="/console/people">People</a>;
  if (account.revoked)
    return (
      <PageHeading eyebrow={eyebrow} title={name}>
        This account has been revoked.
      </PageHeading>
    );
  return (
    <>
      <PageHeading eyebrow={eyebrow} title={name}>
        A {nature}, with the sign-in name <strong>{handle}</strong>.
      </PageHeading>
      <CommandForm
        command="accounts.change"
        fixed={{ account: id, expects: revision }}
        submit="Save the changes"
        done="The changes are saved."
      >
        <RoleFields
          {...{ titles, zone, account }}
          roles={ROLES.filter((role) => mayHold(nature, role))}
        />
      </CommandForm>
      {nature === 'person' && !account.claimed && (
        <>
          <h2>Invitation</h2>
          <p>They have not signed in yet. A new link replaces the last one.</p>
          <Form action={newLink} hidden={{ handle }} submit="Make a new link" secondary />
        </>
      )}
      {key && (
        <>
          <h2>Signing key</h2>
          <p>
            They sign ballots with <Hash value={key} />. If it is lost, remove it so that they can
            register another.
          </p>
          <CommandForm
            command="signing.remove"
            fixed={{ account: id }}
            submit="Remove the key"
            confirm="That you removed it is public."
            secondary
          />
        </>
      )}
      <h2>Revoke</h2>
      <p>
        Their sessions, links and tokens stop working at once. What they did stays on the record.
      </p>
      <CommandForm
        command="accounts.revoke"
        fixed={{ account: id }}
        then="/console/people"
        submit="Revoke the account"
        confirm={
          <>
            <bdi>{name}</bdi> will lose this account for good.
          </>
        }
        danger
      />
    </>
  );
}
