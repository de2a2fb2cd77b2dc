import { redirect } from 'next/navigation';
import { CodeIfBesieged } from '@/components/accounts/credential-fields';
import { ProviderError } from '@/components/accounts/provider-error';
import { ProviderForm } from '@/components/accounts/provider-form';
import { TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import { PageHeading } from '@/components/ui/page-heading';
import { running } from '@/server/site/current';
import { currentStanding, nextStep } from '../../_kit/door';
import { queryString, type SearchParams } from '../../_kit/session';
import { setOut, withPassword } from '../actions';

export const metadata = { title: 'Sign in' };

export default async function SignIn({ searchParams }: { searchParams: SearchParams }) {
  const standing = await currentStanding();
  if (standing?.owes) redirect(nextStep(standing));
  const { provider } = running();
  const error = (await queryString(searchParams)).get('error');
  return (
    <>
      <PageHeading title="Sign in">
        Accounts are by invitation. Reading <a href="/">the public record</a> needs none.
      </PageHeading>
      {provider && error && <ProviderError provider={provider.name} error={error} />}
      {provider && <ProviderForm setOut={setOut} submit={`Continue with ${provider.name}`} />}
      <Form action={withPassword} submit="Sign in">
        <TextField name="handle" label="Sign-in name" autoComplete="username" />
        <TextField
          name="password"
          label="Password"
          type="password"
          autoComplete="current-password"
        />
        <CodeIfBesieged />
      </Form>
      <p>
        <a href="/console/sign-in/forgotten">Lost your password, or never had one?</a>
      </p>
    </>
  );
}
