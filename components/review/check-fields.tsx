'use client';

import { useState } from 'react';
import { readCheck, type ReadCheck } from '@/lib/review/relay';
import { Radios, TextArea } from '../forms/fields';
import { Notice } from '../ui/notice';

const VERDICTS = [
  { value: 'pass', label: 'Pass', hint: 'It can be published exactly as it stands.' },
  { value: 'send-back', label: 'Send back', hint: 'The clerk must answer the findings first.' },
];

export function CheckFields({ read }: { read?: ReadCheck }) {
  const [added, setAdded] = useState(0);
  const count = Math.max(1, read?.findings.length ?? 0) + added;
  return (
    <>
      <Radios
        name="verdict"
        label="Verdict"
        options={VERDICTS}
        defaultValue={read?.verdict ?? undefined}
      />
      {Array.from({ length: count }, (_, at) => (
        <TextArea
          key={at}
          name={`findings.${at}`}
          label={`Finding ${at + 1}`}
          defaultValue={read?.findings[at]}
          rows={2}
          optional
        />
      ))}
      <p>
        <button type="button" className="secondary" onClick={() => setAdded(added + 1)}>
          Add a finding
        </button>
      </p>
    </>
  );
}

/** Takes a model's pasted reply, and fills in the verdict and findings for the person to confirm. */
export function RelayedCheckFields({ mark }: { mark: string }) {
  const [reply, setReply] = useState('');
  const read = reply.trim() ? readCheck(reply, mark) : undefined;
  return (
    <>
      <div onInput={(event) => setReply((event.target as HTMLTextAreaElement).value)}>
        <TextArea
          name="note"
          label="The model’s reply"
          hint="Paste all of it. It is kept as it is, and fills in the fields below."
          rows={6}
          mono
        />
      </div>
      {read && read.doubts.length > 0 && (
        <Notice tone="warn" title="Look at the reply before you record it">
          <p>{read.doubts.join(' ')}</p>
        </Notice>
      )}
      <CheckFields key={JSON.stringify(read)} read={read} />
    </>
  );
}
