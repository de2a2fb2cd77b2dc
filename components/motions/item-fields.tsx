'use client';

import { useState } from 'react';
import { TextArea, TextField } from '../forms/fields';

export function ItemFields() {
  const [count, setCount] = useState(1);
  return (
    <>
      {Array.from({ length: count }, (_, at) => (
        <div key={at}>
          <TextField
            name={`items.${at}.title`}
            label={`Item ${at + 1}`}
            hint={at === 0 && 'Leave it empty to vote on the motion as a whole.'}
            optional
          />
          <TextArea
            name={`items.${at}.options`}
            label={`Options for item ${at + 1}`}
            hint={
              at === 0 &&
              'One on each line. With none, members approve, revise or reject; in an election, every member stands.'
            }
            rows={3}
            optional
          />
          <TextField
            name={`items.${at}.picks`}
            label={`How many to pick in item ${at + 1}`}
            hint={at === 0 && 'One, unless you give more.'}
            type="number"
            optional
          />
        </div>
      ))}
      <p>
        <button type="button" className="secondary" onClick={() => setCount(count + 1)}>
          Add an item
        </button>
      </p>
    </>
  );
}
