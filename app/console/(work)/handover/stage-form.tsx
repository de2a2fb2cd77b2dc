import { Select, TextArea, TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { textOr } from '@/lib/bodies/text';
import { TERM_NAMES, TERMS, type StageView, type Term } from '@/lib/handover/stage';
import { perform } from '../../_kit/perform';
import { modelsIn } from '../../_kit/session';
import { isArchitect } from '../offices/parties';

const HINTS: Record<Term, string> = {
  criteria: 'What must be measurably true before the trial begins.',
  transferred: 'Who may then decide what.',
  retained: 'What stays with the architect.',
  reversal: 'When it is reversed, and to whom the authority returns.',
};

async function draft(_: FormState, data: FormData) {
  'use server';
  return perform('handover.draft', data, { then: ({ stage }) => `/console/handover/${stage}` });
}

export async function StageForm({ stage }: { stage?: StageView }) {
  const models = (await isArchitect()) ? await modelsIn('clerk') : [];
  return (
    <Form
      action={draft}
      hidden={stage && { stage: String(stage.number), expects: String(stage.revision) }}
      submit="Put it to the next review"
    >
      {models.length > 0 && (
        <Select name="relayFor" label="Relayed for" options={models} optional />
      )}
      <TextField name="title" label="Title" defaultValue={stage && textOr(stage.title, '')} />
      {TERM_NAMES.map((term) => (
        <TextArea
          key={term}
          name={term}
          label={TERMS[term]}
          hint={HINTS[term]}
          rows={3}
          defaultValue={stage && textOr(stage[term], '')}
        />
      ))}
      <TextField
        name="ballots"
        label="Ballots in the trial"
        hint="Each motion that is opened and voted on during the trial counts as one."
        type="number"
        defaultValue={stage?.ballots ?? 10}
      />
      <TextField
        name="days"
        label="Days in the trial"
        hint="It ends at whichever comes first."
        type="number"
        defaultValue={stage?.days ?? 60}
      />
    </Form>
  );
}
