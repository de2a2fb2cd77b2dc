import { Code } from '@/components/accounts/credential-fields';
import { Form } from '@/components/forms/form';
import { PageHeading } from '@/components/ui/page-heading';
import { standingThatOwes } from '../../../_kit/door';
import { giveCode } from '../../actions';

export const metadata = { title: 'Enter your code' };

export default async function EnterCode() {
  const { handle } = await standingThatOwes('code');
  return (
    <>
      <PageHeading title="Enter your code" />
      <Form action={giveCode} submit="Continue">
        <Code />
      </Form>
      <p className="meta">
        Lost both your phone and your recovery codes? Whoever runs the site can let you start afresh
        with <code>onrecord invite {handle} --reset</code>, which is logged.
      </p>
    </>
  );
}
