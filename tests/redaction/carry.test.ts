import { expect, test } from 'vitest';
import { addRedactions, carryRedactions, undoRedaction } from '@/lib/redaction/carry';
import { markFor } from '@/lib/redaction/marks';

const M = markFor('personal');
const MASTER =
  '# Rules\n\nThe boats are kept by Ada Quill.\n\nThe keys are held by Bo Marsh until the spring meeting.\n';
const record = (original) => ({ category: 'personal', original, isNew: true });

function redact(redacted, words) {
  const start = redacted.text.indexOf(words);
  const spans = [{ start, end: start + words.length, category: 'personal' }];
  return addRedactions(redacted, spans, (original) => ({ category: 'personal', original }));
}
const published = redact(redact({ text: MASTER, marks: [] }, 'Bo Marsh'), 'Ada Quill');
const read = ({ text, marks }) =>
  marks.map((mark) => [text.slice(mark.start, mark.end), mark.redaction.original]);

test('marks keep their places as others are added and undone', () => {
  expect(read(published)).toEqual([
    [M, 'Ada Quill'],
    [M, 'Bo Marsh'],
  ]);
  const undone = undoRedaction(published, published.marks[0], 'Ada Quill');
  expect(undone).toEqual(redact({ text: MASTER, marks: [] }, 'Bo Marsh'));
});

test('the master file gives the published bytes and the same redactions', () => {
  expect(carryRedactions(published, MASTER, record)).toEqual(published);
});

test('new text beside an original stays public', () => {
  const add = (text) => text.replace('\n\nThe keys', '\n\nOars are free.\n\nThe keys');
  expect(carryRedactions(published, add(MASTER), record).text).toBe(add(published.text));
});

test('an original is found again in a rewritten sentence', () => {
  const draft = '# Rules\n\nADA QUILL looks after every boat.\n';
  expect(carryRedactions(published, draft, record).text).toBe(draft.replace('ADA QUILL', M));
});

test('other words in the place of an original are a new redaction', () => {
  const carried = carryRedactions(published, MASTER.replace('Bo Marsh', 'Cy Reed'), record);
  expect(carried.text).toBe(published.text);
  expect(carried.marks[1].redaction).toEqual(record('Cy Reed'));
});

test('an erased original is hidden again and not recorded anew', () => {
  const redaction = { category: 'personal', original: null };
  const erased = { ...published, marks: published.marks.map((mark) => ({ ...mark, redaction })) };
  expect(carryRedactions(erased, MASTER, record)).toEqual(erased);
});

test('a mark that came with an import hides the words of the master file too', () => {
  const carried = carryRedactions({ text: published.text, marks: [] }, MASTER, record);
  expect(read(carried)).toEqual(read(published));
});

test('a typed mark stands for no redaction', () => {
  const carried = carryRedactions(published, published.text.replace('Rules', M), record);
  expect(read(carried)).toEqual(read(published));
  expect(carried.marks[0].start).toBeGreaterThan(20);
});
