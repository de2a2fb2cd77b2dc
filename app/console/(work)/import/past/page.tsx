import { Radios, Select, TextArea, TextField } from '@/components/forms/fields';
import { PageHeading } from '@/components/ui/page-heading';
import { titled } from '@/components/ui/titled';
import { KindField } from '@/components/vote-import/kind-field';
import { textOr } from '@/lib/bodies/text';
import { FEW_MEMBERS } from '@/lib/vote-reports/plain';
import { SERIES } from '@/lib/votes/motion-view';
import {
  PLAIN_POSITIONS,
  POSITION_NAMES,
  VERDICTS,
  type PlainPosition,
} from '@/lib/votes/position';
import { SERIES_NAMES, STATE_NAMES } from '@/lib/votes/words';
import { capitalised } from '@/lib/words';
import { CommandForm } from '../../../_kit/command-form';
import { ask, onlyFor, queryString, siteSettings, type SearchParams } from '../../../_kit/session';

export const metadata = { title: 'Record a past motion' };

const ITEMS = 5;

const positions = (some: readonly PlainPosition[]) =>
  some.map((value) => ({ value, label: POSITION_NAMES[value] }));

function ItemFields({ at, members }: { at: number; members: string[] }) {
  const [name, item] = [`items.${at}`, at === 0 ? '' : `Item ${at + 1}: `];
  const label = (words: string) => capitalised(item + words);
  return (
    <>
      <TextField
        name={`${name}.tally`}
        label={label('stated tally')}
        hint={at === 0 && 'As the record gives it, such as 2–1.'}
        optional
      />
      <Select
        name={`${name}.position`}
        label={label('its first figure is for')}
        options={positions(VERDICTS)}
        optional
      />
      <details>
        <summary>
          {label(members.length > 0 ? 'title of the item, and who voted how' : 'title of the item')}
        </summary>
        <TextField name={`${name}.title`} label={label('title of the item')} optional />
        {members.map((member, place) => (
          <div key={place}>
            <input type="hidden" name={`${name}.ballots.${place}.member`} value={member} />
            <Select
              name={`${name}.ballots.${place}.position`}
              label={item + member}
              options={positions(PLAIN_POSITIONS)}
              optional
            />
          </div>
        ))}
      </details>
    </>
  );
}

export default async function PastMotion({ searchParams }: { searchParams: SearchParams }) {
  await onlyFor('import.past-motion');
  const [query, prose, seated, holders, { zone }] = await Promise.all([
    queryString(searchParams),
    ask('votes.in-prose', {}),
    ask('votes.members', { limit: FEW_MEMBERS + 1 }),
    ask('accounts.holders', { role: 'member' }),
    siteSettings(),
  ]);
  const told = prose.find(({ clause }) => clause === query.get('clause'));
  const names = [
    ...new Set([
      ...holders.map(({ name }) => name),
      ...seated.items.map(({ name }) => textOr(name, '')),
    ]),
  ].filter(Boolean);
  const members = names.length > FEW_MEMBERS ? [] : names;
  const asserted = `In ${zone}. It is shown as asserted.`;
  return (
    <>
      <PageHeading
        title={told?.name ?? 'Record a past motion'}
        eyebrow={<a href="/console/import">Past votes</a>}
      >
        Give what is known, and leave the rest empty. It starts no deadline.{' '}
        {told && <a href={told.href}>Read its text.</a>}
      </PageHeading>
      <CommandForm
        command="import.past-motion"
        fixed={told && { clause: told.clause }}
        then="/console/import?recorded"
        submit="Record it"
        confirm="Its number, times, tally and outcome become public at once, for good. What you typed in words waits for the next review."
      >
        {!told && (
          <>
            <Select
              name="series"
              label="Series"
              defaultValue="motion"
              options={SERIES.map((value) => ({ value, label: SERIES_NAMES[value] }))}
            />
            <TextField name="number" label="Number" type="number" optional />
            <TextField name="title" label="Title" optional />
            <TextArea
              name="text"
              label="Text"
              hint="Left empty, it reads “text not received”."
              optional
            />
          </>
        )}
        <KindField />
        <TextField name="openedAt" label="Opened" type="datetime-local" hint={asserted} optional />
        <ItemFields at={0} members={members} />
        <details>
          <summary>More items</summary>
          {Array.from({ length: ITEMS - 1 }, (_, at) => (
            <ItemFields key={at} at={at + 1} members={members} />
          ))}
        </details>
        <Radios
          name="outcome"
          label={titled("The architect's decision")}
          defaultValue="recorded"
          options={(['recorded', 'ratified', 'declined', 'decided'] as const).map((value) => ({
            value,
            label: capitalised(STATE_NAMES[value]),
          }))}
        />
        <details>
          <summary>More times, a reason, and what was verified</summary>
          <TextField
            name="closedAt"
            label="Closed"
            type="datetime-local"
            hint={asserted}
            optional
          />
          <TextField
            name="decidedAt"
            label="Decided"
            type="datetime-local"
            hint={asserted}
            optional
          />
          <TextArea name="reason" label={titled("The architect's reason")} optional />
          <TextArea name="verified" label="What was verified" rows={2} optional />
          <TextArea name="notVerified" label="What was not verified" rows={2} optional />
        </details>
      </CommandForm>
    </>
  );
}
