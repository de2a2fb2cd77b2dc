'use client';

import { useEffect, useId, useState } from 'react';
import type { FieldProps } from './field';
import { type Option, Select } from './fields';

/** Some of a list's options, and how many there are in all. */
export interface Offered {
  options: Option[];
  total: number;
}

interface Props extends FieldProps {
  first: Offered;
  /** Always on the list, whatever is typed. */
  defaultOption?: Option;
  narrow: (words: string) => Promise<Offered>;
  /** The label of the box that narrows it. */
  finding: string;
}

const PAUSE_MS = 200;

/** A select for more options than can be scrolled through. A short list gets no box to narrow it. */
export function LongSelect({ first, defaultOption, narrow, finding, ...props }: Props) {
  const id = useId();
  const [words, setWords] = useState('');
  const [found, setFound] = useState<Offered | null>(null);
  const [chosen, setChosen] = useState<Option>();
  useEffect(() => {
    if (!words.trim()) return;
    let isLatest = true;
    const ask = () => narrow(words).then((offered) => isLatest && setFound(offered));
    const timer = setTimeout(() => void ask(), PAUSE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [words, narrow]);

  const { options, total } = (words.trim() && found) || first;
  const all = [defaultOption, chosen, ...options].flatMap((option) => option ?? []);
  // The last of each stays, so that an option keeps its place in the order.
  const places = new Map(all.map(({ value }, at) => [value, at]));
  return (
    <>
      {first.total > first.options.length && (
        <div className="field">
          <label htmlFor={id}>{finding}</label>
          <div className="field-hint" role="status">
            {total > options.length
              ? `The list below has the first ${options.length} of ${total.toLocaleString('en')}. Type to narrow it.`
              : `The list below has the ${total} that match.`}
          </div>
          <input
            {...{ id, type: 'search', value: words, maxLength: 200 }}
            onChange={(event) => setWords(event.target.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        </div>
      )}
      <div
        onChange={({ nativeEvent: { target } }) =>
          setChosen(all.find(({ value }) => value === (target as HTMLSelectElement).value))
        }
      >
        <Select
          {...props}
          options={all.filter(({ value }, at) => places.get(value) === at)}
          defaultValue={defaultOption?.value}
        />
      </div>
    </>
  );
}
