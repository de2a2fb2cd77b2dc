// The checks of `npm run faults` must each be able to fail.
import { expect, test } from 'vitest';
import { badLogLines, brokenPromises, forks, notOnce, timesGoingBack } from '@/bench/faults/ledger';
import { leafHash, rootOf } from '@/lib/log/merkle';

const entry = (kind, time = 1) => Buffer.from(JSON.stringify({ kind, time }));
const entries = [entry('view'), entry('restricted.created'), entry('private')];
const marks = [
  { mark: 'a view', entry: 0 },
  { mark: 'a record', entry: 1 },
];
const writes = [
  { kind: 'view', mark: 'a view', entry: 0, disclosed: true },
  { kind: 'record', mark: 'a record', entry: 1 },
  { kind: 'session', mark: 'a session', entry: 2 },
  { kind: 'view', mark: 'never answered' },
];
const checkpoint = (signed) =>
  `log\n${signed.length}\n${Buffer.from(rootOf(signed.map(leafHash))).toString('base64')}\n`;

test('a command that is lost, doubled or served unlogged is found', () => {
  expect(brokenPromises(writes, { entries, marks })).toEqual([]);
  expect(brokenPromises(writes, { entries: entries.slice(0, 2), marks })).toEqual([
    'Acknowledged and lost: a session, entry 2.',
  ]);
  expect(brokenPromises(writes, { entries, marks: marks.slice(1) })).toEqual([
    'Restricted text was served without its entry: a view.',
    'Acknowledged and lost: a view, entry 0.',
  ]);
  expect(
    brokenPromises(writes, { entries, marks: [...marks, { mark: 'a record', entry: 9 }] }),
  ).toEqual(['Stored 2 times: a record.']);
  expect(brokenPromises([...writes, { ...writes[2], mark: 'b' }], { entries, marks })).toEqual([
    'Two commands were both given entry 2.',
  ]);
});

test('a checkpoint of another log, or of a longer one, is found', () => {
  const given = [entries, entries.slice(0, 1), entries.slice(1), [...entries, entry('view')]];
  expect(forks(given.map(checkpoint), { entries })).toEqual([
    'The checkpoint at 2 disagrees with the log.',
    'A checkpoint signs 4 entries, and the log has fewer.',
  ]);
});

test('time that goes back is found', () => {
  expect(timesGoingBack({ entries: [5, 5, 4, 6].map((time) => entry('view', time)) })).toEqual([
    'Entry 2 is timed before the one before it.',
  ]);
});

test('a line of the log that is not JSON, or holds a text or a token, is found', () => {
  const line = (msg) => JSON.stringify({ level: 'error', time: 'now', msg });
  expect(badLogLines([line('fault')], ['t0ken'])).toEqual([]);
  for (const bad of ['Error: x', '"words"', line('plantTitle'), line('706c616e74'), line('t0ken')])
    expect(badLogLines([bad], ['t0ken'])).toHaveLength(1);
});

test('a mail that is missing, or sent twice, is found', () => {
  expect(notOnce(['a', 'b', 'c'], ['a', 'c', 'c'])).toEqual([
    'Mailed 0 times: b',
    'Mailed 2 times: c',
  ]);
});
