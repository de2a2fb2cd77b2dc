import { Code } from '@/components/accounts/credential-fields';
import { QrCode } from '@/components/accounts/qr-code';
import { CopyBox } from '@/components/forms/copy-box';
import { Form } from '@/components/forms/form';
import { PageHeading } from '@/components/ui/page-heading';
import { standingThatOwes } from '../../../_kit/door';
import { currentSite } from '../../../_kit/session';
import { enrol } from '../../actions';
import { ConfirmForm } from '../../parts';

export const metadata = { title: 'Set up an authenticator' };

async function Steps({ id }: { id: string }) {
  const { key, uri } = await (await currentSite()).signIn.secondFactor.offer(id);
  return (
    <>
      <h2>1. Add this site to the app</h2>
      <p>
        Scan this with any authenticator app or password manager. On the phone itself,{' '}
        <a href={uri}>open it in the app</a>.
      </p>
      <QrCode text={uri} label="A QR code that holds the key below" />
      <CopyBox label="Or type this key" value={key.replace(/.{4}(?!$)/g, '$& ')} />
      <h2>2. Enter the code that it shows</h2>
      <Form action={enrol} submit="Use this authenticator">
        <Code hint="Six digits, which change every 30 seconds." />
      </Form>
    </>
  );
}

export default async function Authenticator() {
  const standing = await standingThatOwes('authenticator', null);
  const { id, owes, fresh, hasAuthenticator } = standing;
  return (
    <>
      <PageHeading
        eyebrow={!owes && <a href="/console/account">Your account</a>}
        title="Set up an authenticator"
      >
        {owes && 'You can read restricted records or approve, so a password alone is not enough. '}
        {hasAuthenticator
          ? 'The old one, and its recovery codes, work until you finish here.'
          : 'Each time you sign in, you will give a code from an app on your phone.'}
      </PageHeading>
      {fresh ? <Steps id={id} /> : <ConfirmForm standing={standing} />}
    </>
  );
}
