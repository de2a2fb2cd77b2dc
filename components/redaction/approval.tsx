'use client';

import { useState } from 'react';
import type { Text } from '@/lib/bodies/text';
import type { RedactionView } from '@/lib/redaction/view';
import { Checkbox } from '../forms/fields';
import { Form } from '../forms/form';
import type { FormAction, FormState } from '../forms/state';
import { RedactionFacts } from './redaction';

export type Originals = { id: string; original: Text }[];

interface Props {
  redactions: RedactionView[];
  /** Logs a view of each original. They are then held by this page alone, until it is left. */
  open: (data: FormData) => Promise<{ state: FormState; originals: Originals }>;
  approve: FormAction;
}

/** The architect approves each redaction beside its original. */
export function Approval({ redactions, open, approve }: Props) {
  const [originals, setOriginals] = useState<Originals>([]);
  const originalOf = (wanted: string) => originals.find(({ id }) => id === wanted)?.original;
  const isOpen = redactions.every(({ id }) => originalOf(id));

  async function openAll(_: FormState, data: FormData) {
    const opened = await open(data);
    setOriginals(opened.originals);
    return opened.state;
  }

  const list = (
    <ol className="entries">
      {redactions.map((redaction, at) => (
        <li key={redaction.id}>
          <RedactionFacts redaction={redaction} original={originalOf(redaction.id)} />
          {isOpen && (
            <Checkbox
              name={`redactions.${at}`}
              value={redaction.id}
              label={`Approve redaction ${at + 1}`}
            />
          )}
        </li>
      ))}
    </ol>
  );
  return isOpen ? (
    <Form key="approve" action={approve} submit="Approve the ticked redactions">
      {list}
    </Form>
  ) : (
    <Form key="open" action={openAll} submit="Log my view and open the originals" secondary>
      {list}
    </Form>
  );
}
