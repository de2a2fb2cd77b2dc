import { describe, expect, test } from 'vitest';
import { alignClauses } from '@/lib/editions/align';
import { carryRatified, proposeRatified, ratifiedChanges } from '@/lib/editions/ratified';
import { fitSelections } from '@/lib/redaction/fit';
import { applyRedactions, markFor } from '@/lib/redaction/marks';
import { hasShared, REAL_RECORD, sharedText } from '../support/shared';
import { CHARTER, outline } from './charter';

async function unratified(source) {
  const { clauses } = await outline(source);
  const ratified = proposeRatified(clauses);
  return clauses.filter((_, index) => !ratified[index]).map((clause) => clause.label);
}

describe('proposing what is ratified', () => {
  test('a preface and the running record are not', async () => {
    expect(await unratified(CHARTER)).toEqual([
      'Harbour Charter',
      'Preface',
      'Decisions',
      'Motion 1',
    ]);
  });

  test('rules about decisions are', async () => {
    expect(await unratified('# Rules\n\n## Decisions\n\n1. A majority decides.\n')).toEqual([]);
  });

  test.skipIf(!hasShared)('the real record', async () => {
    const labels = await unratified(sharedText(REAL_RECORD));
    expect(labels).toEqual(
      expect.arrayContaining(['Read this first', 'Voting record', 'Motion 28']),
    );
    expect(labels.filter((label) => /^(Article|Preamble|Rules? of)/.test(label))).toEqual([]);
  });
});

async function changes(source, redacted = [], published = CHARTER) {
  const selections = redacted.map((words) => {
    const start = source.indexOf(words);
    return { start, end: start + words.length, category: 'financial' };
  });
  const { text, placed } = applyRedactions(source, fitSelections(source, selections));
  const [base, draft] = [await outline(published), await outline(text)];
  const was = alignClauses(base.clauses, draft.clauses);
  const ratified = proposeRatified(base.clauses);
  return ratifiedChanges(
    { ...base, ratified },
    { ...draft, ratified: carryRatified(ratified, draft.clauses, was) },
    was,
    placed,
  ).map(
    ({ change, clause }) =>
      `${(change === 'removed' ? base : draft).clauses[clause].anchor} ${change}`,
  );
}

describe('what a draft does to ratified text', () => {
  const M = markFor('financial');

  test.each([
    ['line endings', `\uFEFF${CHARTER.replaceAll('\n', '\r\n')}`],
    ['wrapping', CHARTER.replace('a deputy each', 'a deputy\n   each')],
    ['the preface', CHARTER.replace('new reader', 'visitor')],
    ['the running record', `${CHARTER}- **Motion 2. Buy oars.** Lost.\n`],
  ])('a change to %s is none', async (_, source) => {
    expect(await changes(source)).toEqual([]);
  });

  test.each([
    ['a word', CHARTER.replace('spring', 'autumn'), ['article-2-1 reworded']],
    ['a space', CHARTER.replace('Anyone', 'Any one'), ['article-1-1 reworded']],
    ["a link's target", CHARTER.replace('harbour.test', 'other.test'), ['article-1-2 reworded']],
    [
      'a new clause',
      CHARTER.replace('\n\n## Dec', '\n4. The deputy keeps the keys.\n\n## Dec'),
      ['article-2-4 added'],
    ],
    [
      'a new article',
      CHARTER.replace('## Dec', '## Article 3. Fees\n\nNone.\n\n## Dec'),
      ['article-3 added'],
    ],
    [
      'a removal',
      CHARTER.replace('2. **Term.** Six months.\n3.', '2.'),
      ['article-2-2 renumbered', 'article-2-2 removed'],
    ],
    ['a typed mark', CHARTER.replace('by secret ballot', M), ['article-2-1 reworded']],
    [
      'words dressed as a mark',
      CHARTER.replace('spring', 'spring [redacted: or never]'),
      ['article-2-1 reworded'],
    ],
  ])('%s is a change', async (_, source, expected) => {
    expect(await changes(source)).toEqual(expected);
  });

  test('a recorded redaction is none, however much it covers', async () => {
    expect(await changes(CHARTER, ['$40', 'Ada Quill', 'harbour.test', 'Deputy'])).toEqual([]);
    expect(await changes(CHARTER, [/\*\*Election[^]*months\./.exec(CHARTER)[0]])).toEqual([]);
  });

  test('redacting words that were put in for the purpose hides nothing', async () => {
    expect(await changes(CHARTER.replace('by secret ballot', 'xyz'), ['xyz'])).toEqual([
      'article-2-1 reworded',
    ]);
  });

  test('a mark that was already published may stay, and may not be filled in', async () => {
    const published = CHARTER.replace('$40', M);
    expect(await changes(published, [], published)).toEqual([]);
    expect(await changes(CHARTER, ['$40'], published)).toEqual([]);
    expect(await changes(CHARTER, [], published)).toEqual(['article-1-1 reworded']);
  });
});
