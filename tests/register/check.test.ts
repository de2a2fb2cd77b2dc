import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseDocument } from '@/lib/document/parse';
import { citations, lawOf } from '@/lib/register/check';
import { readRegister, startRegister } from '@/lib/register/file';
import { hasShared, sharedPath } from '../support/shared';
import { checked, FILES, REGISTER, RULES } from './project';

const failures = async (changes) =>
  (await checked(changes)).failures.map(({ rule, clause }) => `${clause}: ${rule}`);

test('a true register holds, and says of each row what it is', async () => {
  expect(await checked()).toMatchObject({
    ok: true,
    clauses: [
      { anchor: 'article-1-1', kind: 'enforced', mandatory: true, tests: [{ outcome: 'passed' }] },
      { anchor: 'article-1-2', kind: 'gap', mandatory: false, fingerprint: null },
      { anchor: 'article-2', kind: 'convention', mandatory: true },
    ],
  });
});

describe('the check fails on', () => {
  test('an uncovered clause, a new one too', async () => {
    const rules = RULES.replace('\n## Article 2', '3. **Bells.** A bell rings.\n$&');
    const register = REGISTER.replace('  article-2: convention\n', '');
    expect(await failures({ rules, register })).toEqual([
      'Article 1 §3: register.uncovered',
      'Article 2: register.uncovered',
    ]);
  });

  test('an article’s own words, though its sections are covered', async () => {
    const rules = RULES.replace('1. **Locks', 'Nobody props a door open.\n\n$&');
    expect(await failures({ rules })).toEqual(['Article 1: register.uncovered']);
  });

  test.each(['src/door.ts', 'tests/door.test.ts'])('a missing %s', async (gone) => {
    const { [gone]: _, ...files } = FILES;
    expect(await failures({ files })).toEqual(['Article 1 §1: register.missing-file']);
  });

  test('a missing file that a gap cites, but not its failing test', async () => {
    const register = REGISTER.replace('kind: gap', '$&\n    code: src/no.ts\n    tests: lends');
    expect(await failures({ register, tests: { lends: 'failed' } })).toEqual([
      'Article 1 §2: register.missing-file',
    ]);
  });

  test.each(['failed', 'skipped', null])('an enforcing test whose outcome is %s', async (locks) => {
    expect(await failures({ tests: { locks } })).toEqual(['Article 1 §1: register.test']);
  });

  test.each([/ {4}code.*\n/, / {4}tests:\n.*\n/])('an enforced row without %s', async (part) => {
    expect(await failures({ register: REGISTER.replace(part, '') })).toEqual([
      'Article 1 §1: register.evidence',
    ]);
  });

  test.each(['Article 9', 'Article 2'])('a row for %s, unknown or second', async (cited) => {
    expect(await failures({ register: `${REGISTER}  ${cited}: gap\n` })).toEqual([
      `${cited}: register.clause`,
    ]);
  });
});

test.each(['article-1-1', '"#article-1-1"', 'article 1.1', 'ARTICLE 1, § 1', 'Article 1(1)'])(
  'a clause can be cited as %s',
  async (cited) =>
    expect(await failures({ register: REGISTER.replace('Article 1 §1', cited) })).toEqual([]),
);

describe('the register file', () => {
  test('reads the same as Windows saves it', async () => {
    const register = `\uFEFF${REGISTER.replaceAll('\n', '\r\n')}`;
    expect(await checked({ register })).toEqual(await checked());
  });

  test.each([
    ['kind: gap', 'kind: planned', /line 9: "kind" of Article 1 §2 must be enforced/],
    ['optional: true', 'optinal: true', /line 8: Article 1 §2 may hold only kind/],
    ['> locks', '> door: locks', /line 7: "tests" of Article 1 §1 must be plain text/],
    ['by hand.', 'by hand, see #12.', /line 11: YAML takes "#"/],
    ['article-2:', 'Article 1 §2:', /line 12: "Article 1 §2" is given twice/],
    ['  article-2:', 'article-2:', /line 12: "article-2" must be indented/],
    ['    code:', '\tcode:', /line 5: this is not YAML/],
    [/.*/s, '', /needs "constitution:"/],
  ])('is refused by line where %s becomes %s', (from, to, reason) => {
    expect(() => readRegister(REGISTER.replace(from, to), 'register.yaml')).toThrow(reason);
  });

  async function started(rules) {
    const document = await parseDocument(rules, 'md');
    const register = startRegister(lawOf(document), 'rules.md', citations(document).cite);
    return checked({ rules, register });
  }

  test('is started with a gap for each provision, and none for the preface', async () => {
    const { ok, clauses } = await started(RULES);
    expect([ok, ...clauses.map(({ anchor, kind }) => `${anchor} ${kind}`)]).toEqual([
      true,
      ...['1-1', '1-2-a', '1-2-b', '2'].map((number) => `article-${number} gap`),
    ]);
  });

  test.skipIf(!hasShared)('is started from the real record', async () => {
    const file = sharedPath('samples/triple-agentic-constitution.md');
    const { failures, clauses } = await started(readFileSync(file, 'utf8'));
    expect(failures).toEqual([]);
    expect(clauses.map(({ anchor }) => anchor)).toContain('article-19-part-b-3');
  });
});
