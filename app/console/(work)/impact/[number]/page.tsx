import { Radios, TextArea, TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { ImpactPage, ImpactTexts } from '@/components/impact/impact';
import { FINDINGS, TIER_WORDS } from '@/lib/impact/entry';
import { CommandForm } from '../../../_kit/command-form';
import { perform } from '../../../_kit/perform';
import { ask, siteSettings, whoAmI } from '../../../_kit/session';

export const metadata = { title: 'Impact entry' };

async function open(_: FormState, data: FormData) {
  'use server';
  return perform('impact.view', data, {
    done: (entry) => (
      <>
        <p className="form-title">Your view has been logged.</p>
        <ImpactTexts entry={entry} />
      </>
    ),
  });
}

const HINTS = {
  inside: 'You traced it to its evidence. It stays restricted.',
  outside: 'Someone outside reproduced it. It can then be released.',
  unsupported: 'The evidence does not show what it says.',
};

function Verify({ fixed }: { fixed: { number: number; expects: number } }) {
  return (
    <CommandForm
      command="impact.verify"
      fixed={fixed}
      submit="Record the verification"
      confirm="What you found, and your name, are public at once. Your words are restricted with the entry."
    >
      <Radios
        name="tier"
        label="What did you find?"
        options={FINDINGS.map((value) => ({ value, label: TIER_WORDS[value], hint: HINTS[value] }))}
      />
      <TextArea name="note" label="How it was checked" rows={3} />
      <TextField name="outsider" label="Who outside reproduced it" optional />
      <TextField name="link" label="Link to their report" optional />
    </CommandForm>
  );
}

export default async function ImpactEntry({ params }: { params: Promise<{ number: string }> }) {
  const number = Number((await params).number);
  const [entry, { own, opened, waiting }, { zone }, me] = await Promise.all([
    ask('impact.get', { number }),
    ask('impact.standing', { number }),
    siteSettings(),
    whoAmI(),
  ]);
  const fixed = { number, expects: entry.revision };
  return (
    <ImpactPage entry={entry} path="/console/impact" zone={zone}>
      {waiting && <p>Its release waits for review.</p>}
      {!entry.released && !waiting && (
        <>
          <h2>Open it</h2>
          <p>
            Your name, the time and your purpose go into{' '}
            <a href={`/console/access-log?target=${entry.id}`}>the access log</a> first.
          </p>
          <Form action={open} hidden={{ number: String(number) }} submit="Log my view and open it">
            <TextField name="purpose" label="Why do you need to read it?" />
          </Form>
          <h2>Verify it</h2>
          {own ? (
            <p>You wrote it, so someone else has to.</p>
          ) : opened ? (
            <Verify fixed={fixed} />
          ) : (
            <p>Open it first.</p>
          )}
          {entry.tier === 'outside' && me.roles.includes('architect') && (
            <>
              <h2>Release it</h2>
              <CommandForm
                command="impact.release"
                fixed={fixed}
                submit="Put it forward for review"
                confirm="The stewards will read all of it, and the public once the review is approved."
                secondary
              />
            </>
          )}
        </>
      )}
    </ImpactPage>
  );
}
