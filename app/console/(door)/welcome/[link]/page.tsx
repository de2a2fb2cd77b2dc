import { SignInForm } from '@/components/accounts/sign-in-form';
import { TextField } from '@/components/forms/fields';
import { PageHeading } from '@/components/ui/page-heading';
import { PASSWORD_LENGTH } from '@/lib/access/password';
import { refusalOf } from '@/lib/refusal';
import { currentSite } from '../../../_kit/session';

export const metadata = { title: 'Welcome' };

export default async function Welcome({ params }: { params: Promise<{ link: string }> }) {
  const { link } = await params;
  const invited = await (
    await currentSite()
  ).signIn
    .peek(link)
    .catch((error: unknown) => refusalOf(error) ?? Promise.reject(error));
  if ('reason' in invited) {
    return (
      <PageHeading title="This link no longer works">
        {invited.reason} <a href="/console/sign-in">Sign in with your password</a>, or ask for a new
        link.
      </PageHeading>
    );
  }
  return (
    <>
      <PageHeading title="Welcome">
        This link works once. Your sign-in name is <strong>{invited.handle}</strong>.
      </PageHeading>
      <SignInForm provider="link" hidden={{ link }}>
        <input name="username" value={invited.handle} autoComplete="username" readOnly hidden />
        <TextField
          name="password"
          label="Choose a password"
          hint={`At least ${PASSWORD_LENGTH.least} characters. A few unrelated words make a good one.`}
          type="password"
          autoComplete="new-password"
          optional={!invited.needsPassword}
        />
      </SignInForm>
    </>
  );
}
