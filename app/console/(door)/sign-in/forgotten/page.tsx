import { TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import { PageHeading } from '@/components/ui/page-heading';
import { running } from '@/server/site/current';
import { currentSite } from '../../../_kit/session';
import { askForReset } from '../../actions';

export const metadata = { title: 'Lost password' };

export default async function Forgotten() {
  await currentSite();
  const { mail } = running();
  return (
    <>
      <PageHeading eyebrow={<a href="/console/sign-in">Sign in</a>} title="Lost password">
        {mail
          ? 'If you gave an e-mail address for resets, a link can be sent to it.'
          : 'This site sends no mail.'}
      </PageHeading>
      {mail && (
        <Form action={askForReset} submit="Send me a link">
          <TextField name="name" label="Sign-in name or e-mail address" autoComplete="username" />
        </Form>
      )}
      <p>
        {mail ? 'Otherwise, ask' : 'Ask'} whoever runs the site for a one-time link. They make it
        with <code>onrecord invite</code> and your sign-in name.
      </p>
    </>
  );
}
