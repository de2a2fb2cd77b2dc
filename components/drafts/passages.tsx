'use client';

import { useMemo } from 'react';
import type { Category } from '@/lib/redaction/marks';
import { sameTextFinder } from '@/lib/redaction/same-text';
import { CATEGORY_OPTIONS, excerpt } from '@/lib/redaction/view';
import { counted } from '@/lib/words';
import { useField } from '../forms/context';
import { controlOf, Field, FieldError } from '../forms/field';

/** Words chosen for redaction in the editor, not yet saved. */
export interface Chosen {
  key: number;
  words: string;
  category: Category | '';
  reason: string;
  /** Which of the places of these very words was selected, if one was. */
  place?: number;
  onlyThere: boolean;
  /** The other texts of the record in which the words stand. */
  elsewhere?: string[];
}

interface Props {
  passage: Chosen;
  at: number;
  source: string;
  /** Null takes the passage off the list. */
  change: (change: Partial<Chosen> | null) => void;
}

export function PassageFields({ passage, at, source, change }: Props) {
  const { words, place, onlyThere, elsewhere = [] } = passage;
  const name = (field: string) => `passages.${at}.${field}`;
  const category = { name: name('category'), label: `Category of passage ${at + 1}` };
  const reason = {
    name: name('reason'),
    label: `Reason for passage ${at + 1}`,
    hint: 'Seen only by the stewards and the architect.',
  };
  const wordsField = useField({ name: name('words'), label: '' });
  const [categoryField, reasonField] = [useField(category), useField(reason)];
  const places = useMemo(() => sameTextFinder(source)(words), [source, words]);
  // Part of a word is found nowhere as a word, so it can go only where it was selected.
  const isPlaced = place !== undefined && (onlyThere || places.length === 0);

  return (
    <li>
      <div data-field={name('words')} data-label={`Passage ${at + 1}`}>
        <FieldError field={wordsField} />
        <blockquote id={wordsField.id} className="passage" tabIndex={-1}>
          {words}
        </blockquote>
      </div>
      <input type="hidden" name={name('words')} value={words} />
      {isPlaced && <input type="hidden" name={name('place')} value={place} />}
      {places.length > 1 && (
        <details>
          <summary>These words stand in {places.length} places of this text</summary>
          <ul className="excerpts">
            {places.slice(0, 20).map((span) => (
              <li key={span.start}>{excerpt(source, span)}</li>
            ))}
          </ul>
          {place !== undefined && (
            <div className="choice">
              <input
                id={`${wordsField.id}-only`}
                type="checkbox"
                checked={onlyThere}
                onChange={({ target }) => change({ onlyThere: target.checked })}
              />
              <label htmlFor={`${wordsField.id}-only`}>Redact only the place that I selected</label>
            </div>
          )}
        </details>
      )}
      {elsewhere.length > 0 && (
        <p className="meta">
          They also stand in {counted(elsewhere.length, 'other text')}: {elsewhere.join('; ')}.{' '}
          {isPlaced
            ? 'If the current edition shows them at this place, saving proposes their removal from all of these.'
            : 'Saving proposes their removal from all of these.'}
        </p>
      )}
      <Field {...category} field={categoryField}>
        <select
          {...controlOf(category, categoryField)}
          value={passage.category}
          onChange={({ target }) => change({ category: target.value as Category })}
        >
          <option value="">Choose</option>
          {CATEGORY_OPTIONS.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </Field>
      <Field {...reason} field={reasonField}>
        <input
          {...controlOf(reason, reasonField)}
          type="text"
          value={passage.reason}
          onChange={({ target }) => change({ reason: target.value })}
        />
      </Field>
      <p>
        <button type="button" className="secondary" onClick={() => change(null)}>
          Do not redact passage {at + 1}
        </button>
      </p>
    </li>
  );
}
