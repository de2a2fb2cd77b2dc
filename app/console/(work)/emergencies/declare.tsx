import { Calls } from '@/components/emergencies/emergencies';
import { TextArea, TextField } from '@/components/forms/fields';
import { Notice } from '@/components/ui/notice';
import { Tag } from '@/components/ui/tag';
import { Titled } from '@/components/ui/titled';
import { ALERT_MINUTES, CALL_HOURS, MOST_HOURS } from '@/lib/emergencies/rules';
import type { Call } from '@/lib/emergencies/view';
import { counted } from '@/lib/words';
import { asMember } from '../../_kit/as-member';
import { CommandForm } from '../../_kit/command-form';
import { ask } from '../../_kit/session';

export const NoticeField = ({ label }: { label: string }) => (
  <TextField name="notice" label={label} hint="Public at once. Say what, and nothing of how." />
);

export const HoursField = () => (
  <TextField
    name="hours"
    label="Hours from now"
    hint={`At most ${MOST_HOURS}.`}
    type="number"
    defaultValue={24}
  />
);

export function DeclareLockdown() {
  return (
    <details>
      <summary>Declare a lockdown</summary>
      <CommandForm
        command="emergencies.lock-down"
        submit="Lock down now"
        confirm="It begins at once, and every public page will say so. The notice becomes public without review."
        danger
      >
        <NoticeField label="Why a lockdown is needed" />
      </CommandForm>
    </details>
  );
}

export function DeclareEmergency() {
  return (
    <>
      <h2>Emergency</h2>
      <p>It bars amendments, and runs out by itself unless a person extends it.</p>
      <details>
        <summary>Declare an emergency</summary>
        <CommandForm
          command="emergencies.declare"
          submit="Declare it"
          confirm="It begins at once, and every public page will say so. The notice becomes public without review."
        >
          <NoticeField label="What the emergency is" />
          <HoursField />
        </CommandForm>
      </details>
    </>
  );
}

export async function MembersCall(props: { calls: Call[]; needed: number; zone: string }) {
  const { calls, needed, zone } = props;
  const hasCalled = (member: string) => calls.some(({ account }) => account === member);
  const [caller, retractor] = await Promise.all([
    asMember((member) => calls.length >= needed || !hasCalled(member)),
    asMember(hasCalled),
  ]);
  const effect =
    calls.length + 1 >= needed
      ? 'With this call the lockdown begins, and only an authorized person can lift it.'
      : `A lockdown begins if ${counted(needed, 'member')} call within ${CALL_HOURS} hours.`;
  return (
    <>
      {calls.length > 0 && (
        <>
          <Notice tone="warn" title={`${calls.length} of the ${needed} calls that it takes`}>
            <p>Weigh the evidence yourself. A call lapses after {CALL_HOURS} hours.</p>
          </Notice>
          <Calls calls={calls} zone={zone} />
        </>
      )}
      {caller && (
        <details open={calls.length > 0}>
          <Titled as="summary">Call for a lockdown as a member</Titled>
          <CommandForm
            command="emergencies.call"
            submit="Call for a lockdown"
            confirm={`${effect} Who called is public at once.`}
            danger
          >
            {caller.field}
            <TextArea
              name="evidence"
              label="Evidence of a threat"
              hint="Members, stewards and authorized people read it at once; the public after a review."
            />
          </CommandForm>
        </details>
      )}
      {retractor && (
        <details>
          <summary>Take a call back</summary>
          <CommandForm command="emergencies.retract" submit="Take it back" secondary>
            {retractor.field}
          </CommandForm>
        </details>
      )}
    </>
  );
}

export async function Contacts() {
  const contacts = await ask('emergencies.contacts', {});
  return (
    <>
      <h2>Who is alerted</h2>
      <Titled as="p">
        Until one of these answers a lockdown, it heads their console and, if the site sends mail,
        they are mailed every {ALERT_MINUTES} minutes. The architect adds contacts and addresses
        under People.
      </Titled>
      <ul>
        {contacts.map(({ id, name, hasAddress }) => (
          <li key={id}>
            {name} {!hasAddress && <Tag tone="warn">No e-mail address</Tag>}
          </li>
        ))}
      </ul>
    </>
  );
}
