'use client';

import { useId, useRef, useState, type ReactNode } from 'react';

interface Props {
  label: string;
  value: string;
  hint?: ReactNode;
  rows?: number;
}

/** A prompt or a link to take elsewhere. */
export function CopyBox({ label, value, hint, rows = value.includes('\n') ? 8 : 2 }: Props) {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState('');

  async function copy() {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      setOutcome('Copied.');
    } catch {
      // Browsers offer the clipboard only over HTTPS and on localhost.
      setOutcome('It is selected: copy it with your keyboard.');
    }
  }

  return (
    <div className="field copy-box">
      <label htmlFor={id}>{label}</label>
      {hint && <div className="field-hint">{hint}</div>}
      <textarea ref={box} id={id} value={value} rows={rows} readOnly />
      <div className="actions">
        <button type="button" className="secondary" onClick={() => void copy()}>
          Copy
        </button>
        <span aria-live="polite">{outcome}</span>
      </div>
    </div>
  );
}
