import { SignInForm } from '@/components/accounts/sign-in-form';
import { TextField } from '@/components/forms/fields';
import { PageHeading } from '@/components/ui/page-heading';

export const metadata = { title: 'Sign in' };

export default function SignIn() {
  return (
    <>
      <PageHeading title="Sign in">
        Accounts are by invitation. Reading <a href="/">the public record</a> needs none.
      </PageHeading>
      <SignInForm provider="password">
        <TextField name="handle" label="Sign-in name" autoComplete="username" />
        <TextField
          name="password"
          label="Password"
          type="password"
          autoComplete="current-password"
        />
      </SignInForm>
      <p className="meta">
        No password yet, or lost it? Whoever runs the site can make you a one-time link with{' '}
        <code>onrecord invite</code>.
      </p>
    </>
  );
}
