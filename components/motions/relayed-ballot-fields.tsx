'use client';

import { useState } from 'react';
import { refusalOf } from '@/lib/refusal';
import { readBallot, type BallotPaper, type ReadBallot } from '@/lib/votes/read-ballot';
import { TextArea, TextField } from '../forms/fields';
import { Notice } from '../ui/notice';
import { BallotFields, type BallotFieldsProps } from './ballot-fields';

function tryReading(reply: string, paper: BallotPaper): { read?: ReadBallot; doubts: string[] } {
  if (reply.trim() === '') return { doubts: [] };
  try {
    const read = readBallot(reply, paper);
    return { read, doubts: read.doubts };
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    return { doubts: [refusal.reason] };
  }
}

/** Takes a model's pasted reply, and fills in what it plainly says for the person to confirm. */
export function RelayedBallotFields({
  paper,
  ...ballot
}: BallotFieldsProps & { paper: BallotPaper }) {
  const [reply, setReply] = useState('');
  const { read, doubts } = tryReading(reply, paper);
  return (
    <>
      <div onInput={(event) => setReply((event.target as HTMLTextAreaElement).value)}>
        <TextArea
          name="text"
          label={`${paper.member}’s reply`}
          hint="Paste all of it. It is kept as it is, and fills in the fields below."
          rows={7}
          mono
        />
      </div>
      <div aria-live="polite">
        {doubts.length > 0 && (
          <Notice tone="warn" title="Look at the reply before you record it">
            <p>{doubts.join(' ')}</p>
          </Notice>
        )}
      </div>
      <div key={JSON.stringify(read)}>
        <TextField
          name="model"
          label="Model and version"
          hint="As the chat window names it: a model can be wrong about its own."
          defaultValue={read?.model ?? undefined}
        />
        <BallotFields {...ballot} read={read} relayed />
      </div>
    </>
  );
}
