'use client';

import { useId, useState } from 'react';
import { retitled } from '@/lib/appearance/titles';
import { CopyBox } from '../forms/copy-box';
import { useTitles } from '../forms/titles';
import { Notice } from '../ui/notice';

interface Props {
  prompt: string;
  /** Fills the form in from a reply, and gives what could not be used. */
  apply: (reply: string) => string[];
}

/** For a person who drafts for a model clerk: the prompt to copy, and a place for its reply. */
export function RelayedReply({ prompt, apply }: Props) {
  const id = useId();
  const [reply, setReply] = useState('');
  const [applied, setApplied] = useState<{ reply: string; doubts: string[] } | null>(null);
  const titles = useTitles();
  return (
    <>
      <CopyBox label={retitled('Prompt for the clerk', titles)} value={prompt} />
      <div className="field">
        <label htmlFor={id}>The model’s reply</label>
        <textarea
          id={id}
          className="mono"
          rows={5}
          value={reply}
          onChange={({ target }) => setReply(target.value)}
        />
      </div>
      <p>
        <button
          type="button"
          className="secondary"
          onClick={() => applied?.reply !== reply && setApplied({ reply, doubts: apply(reply) })}
        >
          Fill in the form from the reply
        </button>
      </p>
      <div aria-live="polite">
        {applied && (
          <Notice
            tone={applied.doubts.length > 0 ? 'warn' : 'good'}
            title="The form below is filled in. Check it before you save."
          >
            {applied.doubts.map((doubt, at) => (
              <p key={at}>{doubt}</p>
            ))}
          </Notice>
        )}
      </div>
    </>
  );
}
