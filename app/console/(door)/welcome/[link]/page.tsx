import { NewPassword, ResetAddress } from '@/components/accounts/credential-fields';
import { ProviderForm } from '@/components/accounts/provider-form';
import { Form } from '@/components/forms/form';
import { PageHeading } from '@/components/ui/page-heading';
import { running } from '@/server/site/current';
import { orRefusal } from '../../../_kit/door';
import { currentSite } from '../../../_kit/session';
import { setOut, withLink } from '../../actions';

export const metadata = { title: 'Welcome' };

export default async function Welcome({ params }: { params: Promise<{ link: string }> }) {
  const { link } = await params;
  const invited = await orRefusal((await currentSite()).signIn.peek(link));
  if ('reason' in invited) {
    return (
      <PageHeading title="This link no longer works">
        {invited.reason} <a href="/console/sign-in">Sign in with your password</a>, or ask for a new
        link.
      </PageHeading>
    );
  }
  const { provider, mail } = running();
  return (
    <>
      <PageHeading title="Welcome">
        This link works once. Your sign-in name is <strong>{invited.handle}</strong>.
      </PageHeading>
      <Form action={withLink} hidden={{ link }} submit="Sign in">
        <NewPassword handle={invited.handle} optional={!invited.needsPassword} />
        {mail && <ResetAddress value={invited.email} />}
      </Form>
      {provider && (
        <>
          <h2>Or use {provider.name}</h2>
          <p>You then sign in there each time, and need no password here.</p>
          <ProviderForm setOut={setOut} errand={link} submit={`Continue with ${provider.name}`} />
        </>
      )}
    </>
  );
}
