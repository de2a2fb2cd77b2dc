'use client';

import { useState } from 'react';
import { CATEGORY_OPTIONS } from '@/lib/redaction/view';
import { Select, TextArea } from '../forms/fields';

/** The passages to leave out of a release. */
export function Passages() {
  const [count, setCount] = useState(0);
  return (
    <>
      {Array.from({ length: count }, (_, at) => (
        <div key={at}>
          <TextArea
            name={`redactions.${at}.words`}
            label={`Passage ${at + 1}`}
            hint="Paste the words. They are removed wherever they stand."
            rows={2}
          />
          <Select
            name={`redactions.${at}.category`}
            label={`Category of passage ${at + 1}`}
            options={CATEGORY_OPTIONS}
          />
        </div>
      ))}
      <p>
        <button type="button" className="secondary" onClick={() => setCount(count + 1)}>
          Redact {count === 0 ? 'a' : 'another'} passage
        </button>
      </p>
    </>
  );
}
