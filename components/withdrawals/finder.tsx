'use client';

import { useState, type ReactNode } from 'react';
import { CATEGORY_OPTIONS } from '@/lib/redaction/view';
import type { Found } from '@/lib/withdrawals/withdrawal';
import { counted } from '@/lib/words';
import { Checkboxes, Select, TextArea, TextField } from '../forms/fields';
import { Form } from '../forms/form';
import { valuesOf, type FormAction, type FormState } from '../forms/state';
import { Excerpts } from '../redaction/redaction';
import { Facts } from '../ui/facts';

interface Props {
  find: (data: FormData) => Promise<{ state?: FormState; found?: Found }>;
  /** Each is given only to someone who may do it. */
  redact?: FormAction;
  withdraw?: FormAction;
  /** The field that names a model clerk. */
  relay?: ReactNode;
}

/** Finds words in the record, and offers to take them out. They are never put into an address. */
export function Finder({ find, redact, withdraw, relay }: Props) {
  const [found, setFound] = useState<Found | null>(null);
  async function search(_: FormState, data: FormData) {
    const answer = await find(data);
    setFound(answer.found ?? null);
    return answer.state ?? { values: valuesOf(data) };
  }
  const published = found?.items.filter(({ isPublic }) => isPublic) ?? [];
  return (
    <>
      <Form action={search} submit="Find them" secondary>
        <TextArea
          name="words"
          label="Words to take out"
          hint="They are found in any letter case, and in headings, links and comments too."
          rows={2}
        />
      </Form>
      <p role="status">
        {found &&
          `They stand in ${counted(found.items.length, 'text')}, public or waiting for review${found.more > 0 ? `, and in up to ${found.more} more that are not listed` : ''}.`}
      </p>
      {found && found.items.length > 0 && (
        <>
          <Facts
            items={found.items.map(({ label, times, passages }) => [
              `${label}, ${counted(times, 'time')}`,
              <Excerpts key={label} passages={passages} />,
            ])}
          />
          {redact && (
            <>
              <h3>Remove the words, through a review</h3>
              <Form action={redact} hidden={{ words: found.words }} submit="Propose their removal">
                {relay}
                <Select name="category" label="Category" options={CATEGORY_OPTIONS} />
                <TextField
                  name="reason"
                  label="Reason for the removal"
                  hint="Seen only by the stewards and the architect."
                />
              </Form>
            </>
          )}
          {withdraw && published.length > 0 && (
            <details>
              <summary>It cannot wait: withdraw whole texts at once</summary>
              <Form
                action={withdraw}
                submit="Withdraw them now"
                confirm="The texts disappear from the site at once, and the reason is public without review. Only a review can bring them back."
                danger
              >
                <Checkboxes
                  name="texts"
                  label="Texts to withdraw"
                  options={published.map(({ commitment, label }) => ({ value: commitment, label }))}
                  defaultValue={published.map(({ commitment }) => commitment)}
                />
                <TextField
                  name="reason"
                  label="Public reason"
                  hint="Public at once. Do not repeat the words."
                />
              </Form>
            </details>
          )}
        </>
      )}
    </>
  );
}
