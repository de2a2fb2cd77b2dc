import { TextArea } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { PageHeading } from '@/components/ui/page-heading';
import { RecordText } from '@/components/ui/record-text';
import { Titled } from '@/components/ui/titled';
import { MotionRecord } from '@/components/votes/motion-record';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import { motionPath } from '@/lib/vote-reports/paths';
import { motionHeading } from '@/lib/vote-reports/polls';
import { CommandForm } from '../../../_kit/command-form';
import { perform } from '../../../_kit/perform';
import { ask, queryString, siteSettings, whoAmI, type SearchParams } from '../../../_kit/session';
import { actingAs } from '../../review/acting';
import { NextStep, waitingText } from './next-step';

export const metadata = { title: 'Motion' };

function OpenRestricted({ id, zone }: { id: string; zone: string }) {
  async function open(_: FormState, data: FormData) {
    'use server';
    return perform('motions.view', data, {
      fixed: { id },
      done: (motion) => <MotionRecord motion={motion} zone={zone} />,
    });
  }
  return (
    <details>
      <summary>Open its restricted texts</summary>
      <Form action={open} submit="Log the view and open them" secondary>
        <TextArea
          name="purpose"
          label="Why you are opening them"
          hint="Who opened them, when and why goes into the access log first."
          rows={2}
        />
      </Form>
    </details>
  );
}

async function AddNote({ id }: { id: string }) {
  const acting = await actingAs('clerk');
  return (
    acting && (
      <details>
        <Titled as="summary">Add a clerk’s note</Titled>
        <CommandForm
          command="motions.note"
          fixed={{ id }}
          submit="Add the note"
          done="The note is attached."
          secondary
        >
          {acting.field}
          <TextArea name="note" label="Note" rows={3} />
        </CommandForm>
      </details>
    )
  );
}

export default async function Page({
  params,
  searchParams,
}: {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}) {
  const { id } = await params;
  const [held, { zone }, self, query] = await Promise.all([
    ask('motions.get', { id }),
    siteSettings(),
    whoAmI(),
    queryString(searchParams),
  ]);
  const { motion, me, absentees, models } = held;
  const waiting = waitingText(held);
  const returning = absentees.some(
    (member) => member === me || (self.roles.includes('architect') && models.includes(member)),
  );
  return (
    <>
      <PageHeading
        eyebrow={<a href="/console/motions">Motions</a>}
        title={<RecordText text={{ state: 'shown', text: motionHeading(motion) }} />}
      >
        {waiting && (
          <>
            {waiting} <a href="#ui-next">Go to the next step</a>.{' '}
          </>
        )}
        <a href={motionPath(motion)}>See what the public sees</a>.
      </PageHeading>
      <MotionRecord motion={motion} zone={zone} />
      {waiting && (
        <>
          <h2 id="ui-next">Next step</h2>
          <p>{waiting}</p>
          <NextStep held={held} relayFor={query.get('for')} />
        </>
      )}
      {returning && motion.state !== 'open' && (
        <Titled as="p">
          A member who was absent may{' '}
          <a href={`/console/motions/new?reopens=${id}`}>reopen this motion</a>.
        </Titled>
      )}
      {motion.confidential && motion.decision && holdsAny(self, AUTHORIZED) && (
        <OpenRestricted id={id} zone={zone} />
      )}
      <AddNote id={id} />
    </>
  );
}
