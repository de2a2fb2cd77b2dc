import { Radios, TextArea } from '@/components/forms/fields';
import type { Finding } from '@/components/review/findings';
import { titled } from '@/components/ui/titled';
import { CommandForm } from '../../_kit/command-form';
import { whoAmI } from '../../_kit/session';
import { actingAs } from './acting';

const RULINGS = [
  { value: 'upheld', label: 'Uphold it', hint: 'The clerk has to mend it.' },
  {
    value: 'overruled',
    label: 'Overrule it',
    hint: 'The text may stay. The verifier still has to pass the review.',
  },
];

export async function FindingActions({ finding: { id, state } }: { finding: Finding }) {
  if (state === 'disputed' && (await whoAmI()).roles.includes('architect')) {
    return (
      <CommandForm command="review.rule" fixed={{ finding: id }} submit="Record the ruling">
        <Radios name="ruling" label="Your ruling" options={RULINGS} />
        <TextArea name="reason" label="Reason for the ruling" rows={2} />
      </CommandForm>
    );
  }
  const acting = state === 'open' && (await actingAs('clerk'));
  if (!acting) return null;
  return (
    <details>
      <summary>Dispute this finding</summary>
      <CommandForm
        command="review.dispute"
        fixed={{ finding: id }}
        submit={titled('Send the dispute to the architect')}
        secondary
      >
        {acting.field}
        <TextArea name="reason" label="Why the finding is wrong" rows={2} />
      </CommandForm>
    </details>
  );
}
