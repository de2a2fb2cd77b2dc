'use client';

import { useState } from 'react';
import { CATEGORIES, CATEGORY_WORDS } from '@/lib/redaction/marks';
import { capitalised } from '@/lib/words';
import { Select, TextArea } from '../forms/fields';

const options = CATEGORIES.map((value) => ({ value, label: capitalised(CATEGORY_WORDS[value]) }));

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
            options={options}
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
