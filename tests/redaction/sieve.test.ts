import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sameTextFinder } from '@/lib/redaction/same-text';
import { Sieve } from '@/lib/redaction/sieve';

const PIECES = [
  ...[
    'a',
    'B',
    'ab',
    '5',
    ' ',
    '\n',
    '-',
    '*',
    '$',
    '.',
    'é',
    'e\u0301',
    'ß',
    'ss',
    'ﬁ',
    'fi',
    'İ',
  ],
  ...[
    'Σ',
    'ς',
    'σ',
    '議',
    '한',
    '\u200b',
    '&amp;',
    '&#97;',
    '&eacute;',
    '&nosuch;',
    '%61',
    '%C3%A9',
  ],
  ...['<b>', '</b>', '[', '](a)', '[redacted: personal]', '&', '%', '<', '\ud83d'],
];
const pieces = (maxLength) => fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength });

function mayHold(phrases, text) {
  const sieve = new Sieve();
  sieve.add({}, text);
  return sieve.mayHold(phrases).length > 0;
}

test('the sieve never rules out a text in which a phrase stands', () => {
  let found = 0;
  fc.assert(
    fc.property(pieces(30), fc.nat(5), fc.nat(30), pieces(2), (parts, from, length, other) => {
      const text = parts.join('');
      for (const phrase of [parts.slice(from, from + length).join(''), other.join('')]) {
        if (sameTextFinder(text)(phrase).length === 0) continue;
        found++;
        expect(mayHold(['elsewhere', phrase], text)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(found).toBeGreaterThan(300);
});

test('it rules out a text without the phrase, or with it only inside a word', () => {
  expect(mayHold(['9 Quarry Lane'], 'The <b>miller</b> lives at 7 Quarry Lane.')).toBe(false);
  expect(mayHold(['con'], 'The constitution is a beacon.')).toBe(false);
  expect(mayHold(['9 Quarry Lane'], 'See /9-qu%61rry-<i>lane</i>.')).toBe(true);
});

test('a phrase is found wherever it stands in a long text, short or long', () => {
  const words = Array.from({ length: 4000 }, (_, at) => `w${(at * 7919).toString(36)}`);
  const sieve = new Sieve();
  sieve.add({}, words.join(' '));
  const missed = words.filter((_, at) =>
    [1, 3, 12].some((count) => sieve.mayHold([words.slice(at, at + count).join(' ')]).length === 0),
  );
  expect(missed).toEqual([]);
  // Not even where a piece ends in the middle of a word.
  expect(sieve.mayHold(['w', 'w1', 'w2', 'wa', 'wb'])).toEqual([]);
});

test('a text that is removed leaves those that share its words', () => {
  const [first, second, sieve] = [{ name: 'first' }, { name: 'second' }, new Sieve()];
  for (const text of [first, second]) sieve.add(text, 'The same words.');
  sieve.remove((text) => text === first);
  expect(sieve.mayHold(['same words'])).toEqual([second]);
  sieve.remove((text) => text === second);
  expect(sieve.mayHold(['same words'])).toEqual([]);
});

test.each([
  ['1.5 million was paid', '1.5 million', '1.5 million'],
  ['ﷺ ﷺ and Quarry Lane', 'quarry lane', 'Quarry Lane'],
])('in %j, %j is found', (text, phrase, expected) => {
  const found = sameTextFinder(text)(phrase).map(({ start, end }) => text.slice(start, end));
  expect(found).toEqual([expected]);
});
