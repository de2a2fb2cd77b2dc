'use client';

import { useDeferredValue, useRef, useState, type ReactNode } from 'react';
import { formatOf } from '@/lib/document/edition';
import { readDraftReply } from '@/lib/drafts/relay';
import { exactPlaces } from '@/lib/drafts/shape';
import type { SuggestedWords } from '@/lib/redaction/view';
import { useField } from '../forms/context';
import { controlOf, Field } from '../forms/field';
import { FileField, TextField } from '../forms/fields';
import { PassageFields, type Chosen } from './passages';
import { RelayedReply } from './relayed-reply';
import { Suggestions } from './suggestions';

interface Props {
  source: string;
  summary: string;
  suggestions: SuggestedWords[];
  /** Given where a person drafts for a model. */
  prompt?: string;
  suggest: (source: string) => Promise<SuggestedWords[]>;
  findElsewhere: (words: string) => Promise<string[]>;
  /** Further fields, which go after the changelog line. */
  children?: ReactNode;
}

const SOURCE = {
  name: 'source',
  label: 'Text',
  hint: 'In Markdown. To redact, select words here and press the button below. They are hidden when you save, before anyone else sees the draft.',
};
const SUMMARY = {
  name: 'summary',
  label: 'Changelog line',
  hint: 'What changes, in one line. It is published with the edition.',
};

/** The fields of a draft's form. Text and redactions are sent together, so an original never waits in the open. */
export function Editor({ prompt, suggest, findElsewhere, children, ...initial }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const keys = useRef(0);
  // Offsets of a selection count each line ending as one character.
  const [source, setSource] = useState(() => initial.source.replace(/\r\n?/g, '\n'));
  const [summary, setSummary] = useState(initial.summary);
  const [suggestions, setSuggestions] = useState(initial.suggestions);
  const [passages, setPassages] = useState<Chosen[]>([]);
  const [format, setFormat] = useState('');
  const [status, setStatus] = useState('');
  const [sourceField, summaryField] = [useField(SOURCE), useField(SUMMARY)];
  const scanned = useRef(source);
  const settled = useDeferredValue(source);

  const change = (key: number) => (part: Partial<Chosen> | null) =>
    setPassages((all) =>
      all.flatMap((one) => (one.key !== key ? one : part ? { ...one, ...part } : [])),
    );

  function choose(passage: Pick<Chosen, 'words'> & Partial<Chosen>) {
    const key = ++keys.current;
    setPassages((all) => [...all, { category: '', reason: '', onlyThere: false, ...passage, key }]);
    setStatus('Added to the passages to redact, below.');
    findElsewhere(passage.words).then(
      (elsewhere) => change(key)({ elsewhere }),
      () => setStatus('The other texts could not be searched for these words.'),
    );
  }

  function suggestFor(text: string) {
    if (text === scanned.current || text.trim() === '') return;
    scanned.current = text;
    // Past the limit on size there are none, and saving says why.
    suggest(text).then(setSuggestions, () => setSuggestions([]));
  }

  function redactSelection() {
    const { selectionStart = 0, selectionEnd = 0 } = box.current ?? {};
    const selected = source.slice(selectionStart, selectionEnd);
    const words = selected.trim();
    if (words === '') return setStatus('Select some words in the text first.');
    const start = selectionStart + selected.indexOf(words);
    choose({ words, place: exactPlaces(source, words).findIndex((span) => span.start === start) });
  }

  function apply(reply: string) {
    const read = readDraftReply(reply, source);
    setSource(read.source);
    suggestFor(read.source);
    setSummary(read.summary ?? summary);
    read.passages.forEach(choose);
    return read.doubts;
  }

  return (
    <div className="editor">
      {prompt && <RelayedReply prompt={prompt} apply={apply} />}
      <Field {...SOURCE} field={sourceField}>
        <textarea
          {...controlOf(SOURCE, sourceField)}
          ref={box}
          className="mono"
          rows={22}
          spellCheck={false}
          value={source}
          onChange={({ target }) => setSource(target.value)}
          onBlur={() => suggestFor(source)}
        />
      </Field>
      <div className="actions">
        <button type="button" className="secondary" onClick={redactSelection}>
          Redact the selected words
        </button>
        <span aria-live="polite">{status}</span>
      </div>
      <details
        onChange={({ target }) => {
          const files = target instanceof HTMLInputElement && target.files;
          if (files) setFormat(files[0] ? formatOf(files[0].name) : '');
        }}
      >
        <summary>Upload a file instead</summary>
        <FileField
          name="file"
          label="Markdown or MDX file"
          hint="It takes the place of the text above. It may be your unredacted master file: earlier redactions are made again."
          accept=".md,.mdx,.markdown,.txt"
          optional
        />
        <TextField
          name="encoding"
          label="Its encoding"
          hint="Only if it is not UTF-8, such as windows-1252."
          optional
        />
        <input type="hidden" name="format" value={format} />
      </details>
      <Suggestions
        suggestions={suggestions.filter(
          ({ words }) => !passages.some((one) => one.words === words),
        )}
        choose={({ words, category }) => choose({ words, category })}
      />
      {passages.length > 0 && (
        <>
          <h2>Passages to redact</h2>
          <ol className="entries">
            {passages.map((passage, at) => (
              <PassageFields
                key={passage.key}
                {...{ passage, at }}
                source={settled}
                change={change(passage.key)}
              />
            ))}
          </ol>
        </>
      )}
      <Field {...SUMMARY} field={summaryField}>
        <input
          {...controlOf(SUMMARY, summaryField)}
          type="text"
          value={summary}
          onChange={({ target }) => setSummary(target.value)}
        />
      </Field>
      {children}
    </div>
  );
}
