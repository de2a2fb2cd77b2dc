import { redirect } from 'next/navigation';
import { CopyBox } from '@/components/forms/copy-box';
import { Form } from '@/components/forms/form';
import { PageHeading } from '@/components/ui/page-heading';
import { standingThatOwes } from '../../../_kit/door';
import { currentSite } from '../../../_kit/session';
import { codesSaved } from '../../actions';

export const metadata = { title: 'Save your recovery codes' };

export default async function RecoveryCodes() {
  const { id } = await standingThatOwes(null);
  const codes = await (await currentSite()).signIn.secondFactor.unsavedCodes(id);
  if (!codes) redirect('/console/account');
  return (
    <>
      <PageHeading title="Save your recovery codes">
        If you lose your phone, each of these takes the place of a code once. Print them, or keep
        them somewhere that is not the phone.
      </PageHeading>
      <CopyBox
        label="Recovery codes"
        hint="They are not shown again. Any earlier ones no longer work."
        value={codes.join('\n')}
        rows={codes.length}
      />
      <Form action={codesSaved} submit="I have saved them" />
    </>
  );
}
