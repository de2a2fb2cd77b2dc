'use client';

import { useId, useState, type ChangeEvent } from 'react';
import { readLabelled } from '@/lib/review/labelled';
import { answersIn } from './answers';
import { CopyBox } from './copy-box';

/** Puts an answer in a field. False where it is none of the field's choices. */
function fill(field: HTMLElement, answer: string): boolean {
  const word = answer.replace(/\.$/, '').toLowerCase();
  const control = field.querySelector('input, textarea');
  if (!(control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement))
    return false;
  if (control instanceof HTMLInputElement && 'yesNo' in field.dataset) {
    if (word !== 'yes' && word !== 'no') return false;
    control.checked = word === 'yes';
  } else if (control.type === 'radio') {
    const choice = [...field.querySelectorAll('input')].find(
      (radio) => radio.labels?.[0]?.textContent.toLowerCase() === word,
    );
    if (!choice) return false;
    choice.checked = true;
  } else control.value = answer;
  return true;
}

/** Inside a form: a prompt made by `draftPrompt`, and a box whose pasted reply fills the fields. */
export function RelayBox({ prompt, open }: { prompt: string; open?: boolean }) {
  const id = useId();
  const [outcome, setOutcome] = useState('');

  function read({ currentTarget: { form, value } }: ChangeEvent<HTMLTextAreaElement>) {
    if (!form) return;
    const fields = [...form.querySelectorAll<HTMLElement>('[data-field]')];
    const answers = readLabelled(
      value,
      answersIn(form).map(({ label }) => label),
    );
    const filled: string[] = [];
    for (const [label, answer] of answers) {
      const field = fields.find(({ dataset }) => dataset.label === label);
      if (field && fill(field, answer)) filled.push(label);
    }
    setOutcome(
      filled.length > 0
        ? `Filled in from the reply: ${filled.join(', ')}. Check every field before you send it.`
        : 'Nothing could be read from the reply. Fill in the fields yourself.',
    );
  }

  return (
    <details className="relay-box" open={open}>
      <summary>Ask the model for this draft</summary>
      <CopyBox label="Prompt for the model" value={prompt} />
      <div className="field">
        <label htmlFor={id}>Paste its reply</label>
        <textarea id={id} rows={5} className="mono" onChange={read} />
        <p className="field-hint" aria-live="polite">
          {outcome}
        </p>
      </div>
    </details>
  );
}
