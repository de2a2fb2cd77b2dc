import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flagsIn, overclaims } from '@/lib/claims/lint';

const flagged = (text) => overclaims(text).map(({ start, end }) => text.slice(start, end));

test.each([
  ['The effect is confirmed.', 'confirmed'],
  ['This PROVES it, and is proof of a discovery.', 'PROVES proof discovery'],
  ['We discovered a law', 'discovered'],
  ['**Proven** in use', 'Proven'],
  ['The results confirm it.', 'confirm'],
  ['It is not slow. It is confirmed.', 'confirmed'],
  ['It is not slow, and it is confirmed.', 'confirmed'],
  ['Not only confirmed but proven.', 'confirmed proven'],
  ['There is no doubt that it is proven.', 'proven'],
  ['No errors\n\nConfirmed in use', 'Confirmed'],
  ['- no errors\r\n- confirmed in use', 'confirmed'],
  ['No member of the council that met in the spring doubts this proven result.', 'proven'],
  ['The members’ work proves the council’s point.', 'proves'],
  ["The members' work proves the members' point.", 'proves'],
  ['A 5" disc proves that a 3" one fits.', 'proves'],
  ['An "open quotation\n\nproves it" here.', 'proves'],
  ['`code` proves it, as does `more`.', 'proves'],
  ['```\nconfirmed\n```\nThis proves it.', 'proves'],
  ['It proves it, see https://example.org/a. Why not?', 'proves'],
  ['We did not wait, and the trial or the data proves it.', 'proves'],
  ['It is proven--at last.', 'proven'],
  ['She said "so it is". It is confirmed. Is it?', 'confirmed'],
])('%j is flagged', (text, words) => {
  expect(flagged(text).join(' ')).toBe(words);
});

test.each([
  'It is not confirmed.',
  'It hasn’t been independently confirmed.',
  "It isn't proven, and is\nnot yet\nconfirmed.",
  'Nothing was discovered.',
  'There were zero confirmed leaks.',
  'More is handed over as the system proves itself.',
  'This proves nothing.',
  'A tally is not validation, evidence of performance, or proof of capability.',
  'Neither confirmed nor proven.',
  'It is unconfirmed and unproven.',
  'It stays off until confirmed.',
  'Each change must be confirmed by a person.',
  'If we discovered a fault, we would say so.',
  'Is it confirmed?',
  '```md\n```js\nconfirmed\n```',
  'It is not one that we tested or proved.',
  'Confirm your address. Prove it before claiming it.',
  'The log is tamper-proof, and gives an inclusion proof.',
  'The burden of proof lies with the proof of concept.',
  'They wrote "it is confirmed. It proves all".',
  'They wrote “confirmed”, ‘it’s proven’, „proof“ and « discovered ».',
  '> It is confirmed.',
  'Call `confirmed()` or ``a ` proof``.',
  '~~~js\r\nconst proof = 1;\r\n\r\nconfirmed\r\n~~~',
  'See https://example.org/proof/confirmed for more.',
])('%j is let be', (text) => {
  expect(flagged(text)).toEqual([]);
});

test('a flag gives its surroundings, and a flood is cut short', () => {
  const text = `${'word '.repeat(30)}this proves\nit ${'word '.repeat(30)}`;
  expect(flagsIn([{ label: 'Note', text }]).items).toEqual([
    {
      ...{ label: 'Note', word: 'proves' },
      before: `… ${'word '.repeat(10)}this `,
      after: ` it ${'word '.repeat(11)}…`,
    },
  ]);
  expect(flagsIn([{ label: 'Note', text: 'proof '.repeat(200_000) }]).more).toBe(199_980);
});

// At this length, anything quadratic would outlast the test.
test.each([
  ' "a',
  ' “a',
  " 'a",
  '`a ``b ```c ',
  '`',
  ' "a\n\n',
  '\n ',
  'not ',
  'a',
  'a-',
  'a’',
  '> ',
])('half a megabyte of %j is read to its end', (piece) => {
  const text = `${piece.repeat(500_000 / piece.length)}\n${'`'.repeat(piece === '`' ? 500_000 : 0)}\n\nProven.`;
  expect(flagged(text)).toEqual(['Proven']);
});

test('whatever is said, quoting it raises no flag', () => {
  const words = fc.constantFrom('proves', 'confirmed', 'not', 'it', '.', ',', '`', '\nwe', 'it’s');
  const sayings = fc.array(words, { minLength: 1 }).map((all) => `so ${all.join(' ')}`);
  fc.assert(
    fc.property(sayings, (said) => flagged(`They wrote “${said}”.`).length === 0),
    { seed: 7 },
  );
});
