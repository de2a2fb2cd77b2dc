import { describe, expect, test } from 'vitest';
import { alignClauses } from '@/lib/editions/align';
import { hasShared, REAL_RECORD, sharedText } from '../support/shared';
import { CHARTER, outline } from './charter';

/** Each new clause's anchor, with the anchor that it had. */
async function align(before, after) {
  const [old, next] = [await outline(before), await outline(after)];
  const was = alignClauses(old.clauses, next.clauses);
  const known = was.filter((index) => index !== null);
  expect(new Set(known).size).toBe(known.length);
  return Object.fromEntries(
    next.clauses.map((c, i) => [c.anchor, old.clauses[was[i]]?.anchor ?? null]),
  );
}

test('a clause keeps its identity when another takes its number', async () => {
  const inserted =
    '## Article 2. Absence\n\n1. Whoever misses a meeting is told what happened.\n\n';
  const next = CHARTER.replace('## Article 2.', `${inserted}## Article 3.`);
  expect(await align(CHARTER, next)).toMatchObject({
    'article-2': null,
    'article-2-1': null,
    'article-3': 'article-2',
    'article-3-1': 'article-2-1',
    'article-3-2': 'article-2-2',
    'article-3-3': 'article-2-3',
    'article-1-3': 'article-1-3',
  });
});

test('a clause is followed when it is moved and reworded at once', async () => {
  const next = CHARTER.replace(/2\. \*\*Leaving.*\n3\./, '2.').replace(
    '3. Reserved.\n\n## Dec',
    '3. Reserved.\n4. **Leaving.** A member leaves at once by writing to the secretary.\n\n## Dec',
  );
  expect(await align(CHARTER, next)).toMatchObject({
    'article-2-4': 'article-1-2',
    'article-1-2': 'article-1-3',
  });
});

test('a renamed article is known by its clauses, and a rewritten clause by its title', async () => {
  const next = CHARTER.replace('Deputy', 'Second officer').replace('Six months', 'One year');
  expect(await align(CHARTER, next)).toMatchObject({
    'article-2': 'article-2',
    'article-2-2': 'article-2-2',
  });
});

test('an unrelated clause under the same number is new', async () => {
  const next = CHARTER.replace(
    /\*\*Election.*/,
    '**Dogs.** No dog may swim near the fuel pontoon.',
  );
  expect((await align(CHARTER, next))['article-2-1']).toBeNull();
});

test('a wholly redacted clause is still itself', async () => {
  const next = CHARTER.replace(/\*\*Joining.*/, '[redacted: financial]');
  expect((await align(CHARTER, next))['article-1-1']).toBe('article-1-1');
});

describe.skipIf(!hasShared)('real documents', () => {
  test('the real record is itself, clause for clause, also when saved on Windows', async () => {
    const source = sharedText(REAL_RECORD);
    const pairs = await align(source, `\uFEFF${source.replaceAll('\n', '\r\n')}`);
    expect(Object.values(pairs)).toEqual(Object.keys(pairs));
  });

  test('its Article 20 was Article 19', async () => {
    const source = sharedText(REAL_RECORD);
    const earlier = source.replace(/## Article 19\.[^]*?## Article 20\./, '## Article 19.');
    expect(await align(earlier, source)).toMatchObject({
      'article-19': null,
      'article-20': 'article-19',
      'article-20-8': 'article-19-8',
    });
  });

  test("two organisations' rules have no numbered clause in common", async () => {
    const other = sharedText('samples/constitutions/hive13-hackerspace-bylaws.md');
    const pairs = await align(other, sharedText(REAL_RECORD));
    expect(Object.entries(pairs).filter(([now, was]) => was && /\d/.test(now))).toEqual([]);
  });
});
