import { Radios, TextArea, TextField } from '@/components/forms/fields';
import { RelayBox } from '@/components/forms/relay-box';
import {
  ERRATUM_STATES,
  PART_NAMES,
  PARTS,
  STATE_MEANINGS,
  STATE_WORDS,
  type ErratumState,
  type Part,
} from '@/lib/errata/erratum';
import type { ClauseLink } from '@/lib/frame';
import { draftPrompt } from '@/lib/review/labelled';
import { capitalised } from '@/lib/words';
import { ClauseSelect } from '../../_kit/clause-select';
import { CommandForm } from '../../_kit/command-form';
import { siteSettings } from '../../_kit/session';
import { actingAs } from '../review/acting';
import { NoClerk } from '../review/no-clerk';

const HINTS: Record<Part, string> = {
  wrong: 'The words as they stand in the record',
  right: 'What they should have been',
  cause: 'How the error arose, or that this is not yet known',
  caughtBy: 'A name, or "A reader"',
  note: 'Needed if it is rejected, to say why',
};

const STATES = ERRATUM_STATES.map((value) => ({
  value,
  label: capitalised(STATE_WORDS[value]),
  hint: STATE_MEANINGS[value],
}));

interface Props {
  fixed: { id?: string; expects?: number; report?: string };
  start: Partial<Record<Part, string>> & { state?: ErratumState; clause?: ClauseLink | null };
}

export async function ErratumForm({ fixed, start }: Props) {
  const [acting, { name }] = await Promise.all([actingAs('clerk', 'errata.draft'), siteSettings()]);
  if (!acting) return <NoClerk />;
  const { clause, state } = start;
  const prompt = draftPrompt(
    `You are the clerk of ${name}. Draft an erratum${clause ? ` for ${clause.label}` : ''}. All of it will be public.`,
    [
      ...PART_NAMES.map((part) => ({ label: PARTS[part], wanted: HINTS[part], now: start[part] })),
      {
        label: 'State',
        wanted: `one of: ${Object.values(STATE_WORDS).join(', ')}`,
        now: state && STATE_WORDS[state],
      },
    ],
  );
  const field = (part: Part) => ({
    name: part,
    label: PARTS[part],
    hint: HINTS[part],
    defaultValue: start[part],
  });
  return (
    <CommandForm
      command="errata.draft"
      fixed={fixed}
      submit="Save for the next review"
      then="/console/errata"
    >
      {acting.field}
      {acting.relayed && <RelayBox prompt={prompt} />}
      <ClauseSelect
        name="clause"
        label="Clause"
        hint="The erratum is shown beside it"
        start={clause}
        optional
      />
      <TextArea {...field('wrong')} rows={2} />
      <TextArea {...field('right')} rows={2} />
      <TextArea {...field('cause')} rows={2} />
      <TextField {...field('caughtBy')} />
      <Radios name="state" label="State" options={STATES} defaultValue={state} />
      <TextArea {...field('note')} rows={2} optional />
    </CommandForm>
  );
}
