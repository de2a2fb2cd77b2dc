import { expect, test } from 'vitest';
import { scopeSentence } from '@/lib/access/scopes';
import { CARRIED, carriedWords } from '@/lib/review/carried';
import { hooks } from '@/server/subjects';

test.each([
  [['*:read', '*:write'], 'May read and act wherever its account may'],
  [['access-log:read', 'errata:read'], 'May read in access log and errata'],
  [['*:read', 'errata:write'], 'May read wherever its account may, and act in errata'],
  [['sessions:write'], 'May act in sessions'],
])('a token’s scopes %j are put in words', (scopes, words) => {
  expect(scopeSentence(scopes)).toBe(words);
});

test('all that a review can carry has a public name', () => {
  expect(Object.keys(CARRIED).sort()).toEqual(hooks.reviewables.map((one) => one.subject).sort());
  expect(carriedWords({ subject: 'erratum', count: 2 })).toBe('2 errata');
});
