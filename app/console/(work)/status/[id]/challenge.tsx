import { Radios, Select, TextArea } from '@/components/forms/fields';
import { Notice } from '@/components/ui/notice';
import { CommandForm } from '../../../_kit/command-form';
import { ask, modelsIn, whoAmI } from '../../../_kit/session';

export async function ChallengeForm({ status }: { status: string }) {
  const { roles } = await whoAmI();
  const isMember = roles.includes('member');
  const models = roles.includes('architect') ? await modelsIn('member') : [];
  if (!isMember && models.length === 0) return null;
  return (
    <details>
      <summary>Challenge this entry</summary>
      <CommandForm
        command="status.challenge"
        fixed={{ status }}
        submit="Challenge it"
        confirm="The entry will read “under review” at once, with the challenger’s name, until a vote settles it. The reason is published with the next review."
      >
        {models.length > 0 && (
          <Select name="relayFor" label="Relayed for" options={models} optional={isMember} />
        )}
        <TextArea name="reason" label="Why is it wrong?" />
      </CommandForm>
    </details>
  );
}

const VERDICTS = [
  { value: 'stands', label: 'The entry stands' },
  {
    value: 'overturned',
    label: 'The entry is overturned',
    hint: 'It counts for nothing until a new draft is published',
  },
];

export async function Settling({ challenge }: { challenge: string }) {
  const { roles } = await whoAmI();
  const motions = roles.includes('architect') ? await ask('status.settlers', { challenge }) : [];
  return (
    <>
      <Notice titled tone="warn" title="Under review">
        A member opens a motion on this challenge. Once its vote has closed, the architect records
        the result here.
      </Notice>
      {motions.length > 0 && (
        <CommandForm
          command="status.settle"
          fixed={{ challenge }}
          submit="Settle the challenge"
          confirm="This is public at once, beside a link to the vote, and cannot be undone."
        >
          <Select
            name="motion"
            label="The vote that settled it"
            options={motions.map(({ id, label }) => ({ value: id, label }))}
          />
          <Radios name="verdict" label="What it decided" options={VERDICTS} />
        </CommandForm>
      )}
    </>
  );
}
