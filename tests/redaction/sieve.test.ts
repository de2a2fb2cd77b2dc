import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mayHoldAny, sameTextFinder } from '@/lib/redaction/same-text';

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

test('the quick test never rules out a text in which a phrase stands', () => {
  let found = 0;
  fc.assert(
    fc.property(pieces(30), fc.nat(5), fc.nat(30), pieces(2), (parts, from, length, other) => {
      const text = parts.join('');
      for (const phrase of [parts.slice(from, from + length).join(''), other.join('')]) {
        if (sameTextFinder(text)(phrase).length === 0) continue;
        found++;
        expect(mayHoldAny(['elsewhere', phrase])(text)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(found).toBeGreaterThan(300);
});

test('it rules out a text without the phrase', () => {
  expect(mayHoldAny(['9 Quarry Lane'])('The <b>miller</b> lives at 7 Quarry Lane.')).toBe(false);
  expect(mayHoldAny(['9 Quarry Lane'])('See /9-qu%61rry-<i>lane</i>.')).toBe(true);
});
