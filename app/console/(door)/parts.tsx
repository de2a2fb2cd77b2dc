import { Code, CurrentPassword } from '@/components/accounts/credential-fields';
import { Form } from '@/components/forms/form';
import type { Standing } from '../_kit/door';
import { confirm, signOut } from './actions';

export function SignOutButton() {
  return (
    <form action={signOut}>
      <button>Sign out</button>
    </form>
  );
}

export function ConfirmForm({
  standing: { hasPassword, hasAuthenticator },
}: {
  standing: Standing;
}) {
  if (!hasPassword && !hasAuthenticator)
    return <p>To show that it is you, sign out and in again.</p>;
  return (
    <Form action={confirm} submit="Confirm that it is me">
      {hasPassword && <CurrentPassword label="Your password" />}
      {hasAuthenticator && <Code />}
    </Form>
  );
}
