// What an authorized person does about an emergency or a lockdown.
import { Radios, TextArea } from '@/components/forms/fields';
import { REVIEW_DAYS } from '@/lib/emergencies/rules';
import { QUESTION_NAMES, QUESTIONS, type Emergency } from '@/lib/emergencies/view';
import { CommandForm } from '../../../_kit/command-form';
import { HoursField, NoticeField } from '../declare';

const AFTERWARDS = `The notice becomes public at once, and a review falls due within ${REVIEW_DAYS} days.`;

export function LockdownActions({ id, alerting }: Emergency) {
  return (
    <>
      {alerting && (
        <CommandForm command="emergencies.answer" fixed={{ id }} submit="I have it in hand">
          <p>Answering stops the alerts. The lockdown goes on.</p>
        </CommandForm>
      )}
      <details>
        <summary>Lift the lockdown</summary>
        <CommandForm
          command="emergencies.lift"
          fixed={{ id }}
          submit="Lift it"
          confirm={AFTERWARDS}
        >
          <NoticeField label="Why it is safe to lift" />
        </CommandForm>
      </details>
    </>
  );
}

export function EmergencyActions({ id }: Emergency) {
  return (
    <>
      <details>
        <summary>Extend the emergency</summary>
        <CommandForm
          command="emergencies.extend"
          fixed={{ id }}
          submit="Extend it"
          confirm="The notice becomes public at once, without review."
        >
          <HoursField />
          <NoticeField label="Why it must go on" />
        </CommandForm>
      </details>
      <details>
        <summary>End the emergency</summary>
        <CommandForm command="emergencies.end" fixed={{ id }} submit="End it" confirm={AFTERWARDS}>
          <NoticeField label="Why it can end" />
        </CommandForm>
      </details>
    </>
  );
}

const YES_OR_NO = [
  { value: 'yes', label: 'Yes' },
  { value: 'no', label: 'No' },
];

export function ReviewForm({ id, reported }: { id: string; reported: boolean }) {
  return (
    <>
      <h2>Review it</h2>
      {reported ? (
        <CommandForm
          command="emergencies.review"
          fixed={{ id }}
          submit="Record the review"
          confirm="The four answers are public at once, and cannot be changed. The findings join the next review for publication."
        >
          {QUESTION_NAMES.map((name) => (
            <Radios key={name} name={name} label={QUESTIONS[name]} options={YES_OR_NO} />
          ))}
          <TextArea
            name="findings"
            label="Findings"
            hint="What was done, and the reasons for each answer."
            rows={6}
          />
        </CommandForm>
      ) : (
        <p>The review rests on an incident report. Draft that first.</p>
      )}
    </>
  );
}
