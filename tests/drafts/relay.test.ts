import { expect, test } from 'vitest';
import { readDraftReply } from '@/lib/drafts/relay';

const SOURCE = 'Elect in spring. Pay $5. Pay $5.';

test('a reply fills in the text, the changelog line and the redactions', () => {
  const reply = [
    'Here is the draft.',
    '**SUMMARY:** Autumn elections.',
    'REPLACE: in spring.',
    'WITH: **in autumn**, for $&.',
    '',
    'And so on.',
    '- REDACT: Ada | Bo | Personal and family | A relative.',
    '**END OF DRAFT**',
  ].join('\r\n');
  expect(readDraftReply(reply, SOURCE)).toEqual({
    source: 'Elect **in autumn**, for $&.\n\nAnd so on. Pay $5. Pay $5.',
    summary: 'Autumn elections.',
    passages: [{ words: 'Ada | Bo', category: 'personal', reason: 'A relative.' }],
    doubts: [],
  });
});

test('what is in doubt is named and left alone', () => {
  const reply =
    'REPLACE: Pay $5.\nWITH: x\nREPLACE: winter\nWITH: y\nREDACT: Ada | secret | Because.';
  const { source, passages, doubts } = readDraftReply(reply, SOURCE);
  expect([source, passages]).toEqual([SOURCE, []]);
  expect(doubts).toEqual(
    ['more than once', 'not in the text', 'a category', 'cut short'].map((words) =>
      expect.stringContaining(words),
    ),
  );
});
