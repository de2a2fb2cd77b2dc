import { Checkboxes, TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { StubPage } from '@/components/restricted/stub-page';
import { RecordText } from '@/components/ui/record-text';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import type { Stub } from '@/lib/restricted/stub';
import { counted } from '@/lib/words';
import { CommandForm } from '../../../_kit/command-form';
import { isLent } from '../../../_kit/lent';
import { perform } from '../../../_kit/perform';
import { ask, siteSettings, whoAmI } from '../../../_kit/session';
import { Decisions, Extension } from './decisions';

export const metadata = { title: 'Restricted record' };

async function open(_: FormState, data: FormData) {
  'use server';
  return perform('restricted.view', data, {
    done: ({ details }) => (
      <>
        <p className="form-title">Your view has been logged. The details:</p>
        <RecordText text={{ state: 'shown', text: details }} />
      </>
    ),
  });
}

function Progress({ stub, zone }: { stub: Stub; zone: string }) {
  const options = [
    ...(stub.resolvedAt === null ? [{ value: 'resolved', label: 'The incident is resolved' }] : []),
    ...(stub.fixedAt === null ? [{ value: 'fixed', label: 'The weakness is fixed' }] : []),
  ];
  if (options.length === 0) return null;
  return (
    <>
      <h2>Record progress</h2>
      <CommandForm
        command="restricted.mark"
        fixed={{ id: stub.id, expects: stub.revision }}
        submit="Record it"
        confirm="This is public at once, and sets the date by which the record is due for release."
        secondary
      >
        <Checkboxes name="as" label="What has happened?" options={options} />
        <TextField
          name="at"
          label={`When (${zone})`}
          hint="Left empty, it is the present moment."
          type="datetime-local"
          optional
        />
      </CommandForm>
    </>
  );
}

export default async function RestrictedRecord({
  params,
}: {
  params: Promise<{ number: string }>;
}) {
  const stub = await ask('restricted.get', { number: Number((await params).number) });
  const [{ zone }, me] = await Promise.all([siteSettings(), whoAmI()]);
  const architect = me.roles.includes('architect');
  const extension = stub.deadline !== null && !architect && (await isLent('restricted.extend')) && (
    <Extension stub={stub} />
  );
  // A successor can keep a record back without being able to read it.
  if (!holdsAny(me, AUTHORIZED) && (await isLent('restricted.extend'))) {
    return (
      <StubPage stub={stub} path="/console/restricted" zone={zone}>
        {extension}
      </StubPage>
    );
  }
  const { total } = await ask('restricted.views', { id: stub.id, limit: 1 });
  return (
    <StubPage stub={stub} path="/console/restricted" zone={zone}>
      {stub.state !== 'released' && (
        <>
          <h2>Open the details</h2>
          <p>
            Your name, the time and your purpose go into the access log first. It has been opened{' '}
            <a href={`/console/access-log?record=${stub.number}`}>{counted(total, 'time')}</a>.
          </p>
          <Form action={open} hidden={{ id: stub.id }} submit="Log my view and open it">
            <TextField name="purpose" label="Why do you need to read it?" />
          </Form>
        </>
      )}
      {stub.deadline !== null && <Progress stub={stub} zone={zone} />}
      {stub.deadline !== null && architect && <Decisions stub={stub} />}
      {extension}
    </StubPage>
  );
}
