import { NewPassword } from '@/components/accounts/credential-fields';
import { Form } from '@/components/forms/form';
import { PageHeading } from '@/components/ui/page-heading';
import { orRefusal } from '../../../_kit/door';
import { currentSite } from '../../../_kit/session';
import { withReset } from '../../actions';

export const metadata = { title: 'Reset your password' };

export default async function Reset({ params }: { params: Promise<{ link: string }> }) {
  const { link } = await params;
  const holder = await orRefusal((await currentSite()).signIn.resets.peek(link));
  if ('reason' in holder) {
    return (
      <PageHeading title="This link no longer works">
        {holder.reason} <a href="/console/sign-in/forgotten">Ask for a new one</a>.
      </PageHeading>
    );
  }
  return (
    <>
      <PageHeading title="Reset your password">
        Your sign-in name is <strong>{holder.handle}</strong>. Every other browser will be signed
        out.
      </PageHeading>
      <Form action={withReset} hidden={{ link }} submit="Sign in">
        <NewPassword handle={holder.handle} />
      </Form>
    </>
  );
}
