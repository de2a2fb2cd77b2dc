import type { ReactNode } from 'react';
import { Checkbox, Radios, TextArea, TextField } from '@/components/forms/fields';
import { RelayBox } from '@/components/forms/relay-box';
import { textOr } from '@/lib/bodies/text';
import { draftPrompt, type Asked } from '@/lib/review/labelled';
import {
  DEGREES,
  TIER_MEANINGS,
  TIERS,
  tierWords,
  WAYS,
  type StatusEntry,
} from '@/lib/status/entry';
import { MOST_HEADLINE } from '@/lib/status/marker';
import { capitalised } from '@/lib/words';
import { CommandForm } from '../../_kit/command-form';
import { siteSettings } from '../../_kit/session';
import { actingAs } from '../review/acting';
import { NoClerk } from '../review/no-clerk';

/** Left out, the form drafts a new entry. */
type Entry = (StatusEntry & { revision: number }) | undefined;

const SAVE = { submit: 'Save for the next review', then: '/console/status' };

const wordsOf = (entry: Entry) => ({
  title: entry && textOr(entry.title, ''),
  note: entry && textOr(entry.note, ''),
});

/** The fields with which the clerk's step is taken, or null for someone who cannot take it. */
async function clerkFields(what: string, asked: Asked[]) {
  const [acting, { name }] = await Promise.all([
    actingAs('clerk', 'status.draft-overall'),
    siteSettings(),
  ]);
  const prompt = draftPrompt(
    `You are the clerk of ${name}. Draft ${what}. It will be public.`,
    asked,
  );
  return (
    acting && (
      <>
        {acting.field}
        {acting.relayed && <RelayBox prompt={prompt} />}
      </>
    )
  );
}

export async function OverallForm({ entry }: { entry: Entry }) {
  const { title, note } = wordsOf(entry);
  const headline = `A few words for the corner of every page, in at most ${MOST_HEADLINE} characters`;
  const summary = 'What works today and what does not, in two or three sentences';
  const clerk = await clerkFields('its overall status', [
    { label: 'Headline', wanted: headline, now: title },
    { label: 'Summary', wanted: summary, now: note },
  ]);
  if (!clerk) return <NoClerk />;
  return (
    <CommandForm command="status.draft-overall" fixed={{ expects: entry?.revision }} {...SAVE}>
      {entry && <p>If it is still true, save it as it stands: that renews it.</p>}
      {clerk}
      <TextField name="title" label="Headline" hint={headline} defaultValue={title} />
      <TextArea name="note" label="Summary" hint={summary} defaultValue={note} optional />
    </CommandForm>
  );
}

const QUESTIONS = {
  agreed: 'Has it been adopted?',
  built: 'Does software for it exist?',
  enforced: 'Does that software hold people to it today?',
};
const DEGREE_OPTIONS = DEGREES.map((value) => ({ value, label: capitalised(value) })).reverse();
const NOTE = 'The evidence, or what is missing';

/** Without an entry, `children` is the field that chooses the clauses. */
export async function ClauseForm({ entry, children }: { entry?: Entry; children?: ReactNode }) {
  const claim = entry?.claim.kind === 'clause' ? entry.claim : undefined;
  const { note } = wordsOf(entry);
  const clerk = await clerkFields(
    `the status of ${entry?.clause?.label ?? 'the clauses that I name'}`,
    [
      ...WAYS.map((way) => ({
        label: capitalised(way),
        wanted: `${QUESTIONS[way]} yes, partly or no`,
        now: claim?.[way],
      })),
      { label: 'Note', wanted: NOTE, now: note },
    ],
  );
  if (!clerk) return <NoClerk />;
  return (
    <CommandForm
      command="status.draft-clauses"
      fixed={entry && { clauses: [entry.id], expects: entry.revision }}
      {...SAVE}
    >
      {clerk}
      {children}
      <div className="flex flex-wrap gap-x-10">
        {WAYS.map((way) => (
          <Radios
            key={way}
            name={way}
            label={capitalised(way)}
            hint={QUESTIONS[way]}
            options={DEGREE_OPTIONS}
            defaultValue={claim?.[way]}
          />
        ))}
      </div>
      <TextArea name="note" label="Note" hint={NOTE} defaultValue={note} rows={2} optional />
    </CommandForm>
  );
}

const TIER_OPTIONS = TIERS.map((value) => ({
  value,
  label: capitalised(tierWords(value)),
  hint: TIER_MEANINGS[value],
}));

export async function GateForm({ entry }: { entry?: Entry }) {
  const claim = entry?.claim.kind === 'gate' ? entry.claim : undefined;
  const { title, note } = wordsOf(entry);
  const gate = 'What must be true before launch';
  const yesNo = (value?: boolean) => ({
    wanted: 'yes or no',
    now: claim && (value ? 'yes' : 'no'),
  });
  const clerk = await clerkFields('a launch gate', [
    { label: 'Gate', wanted: gate, now: title },
    {
      label: 'Verification',
      wanted: `one of: ${TIERS.map(tierWords).join(', ')}`,
      now: claim && tierWords(claim.tier),
    },
    { label: 'It is met', ...yesNo(claim?.met) },
    { label: 'It is a hard gate', ...yesNo(claim?.hard) },
    { label: 'Note', wanted: NOTE, now: note },
  ]);
  if (!clerk) return <NoClerk />;
  return (
    <CommandForm
      command="status.draft-gate"
      fixed={{ id: entry?.id, expects: entry?.revision }}
      {...SAVE}
    >
      {clerk}
      <TextField name="title" label="Gate" hint={gate} defaultValue={title} />
      <Radios name="tier" label="Verification" options={TIER_OPTIONS} defaultValue={claim?.tier} />
      <Checkbox name="met" label="It is met" defaultValue={claim?.met} />
      <Checkbox
        name="hard"
        label="It is a hard gate"
        hint="There is no launch without it"
        defaultValue={claim?.hard}
      />
      <TextArea name="note" label="Note" hint={NOTE} defaultValue={note} rows={2} optional />
    </CommandForm>
  );
}
