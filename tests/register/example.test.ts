// The full check needs a report of the whole suite, so it is a step of .ci/run. These catch a
// renamed test or file at once.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordedResult } from '@/content/example/register';
import { parseDocument } from '@/lib/document/parse';
import { checkRegister } from '@/lib/register/check';
import { readRegister } from '@/lib/register/file';
import { citedTest } from '@/lib/register/find-test';

const read = (file) => readFileSync(file, 'utf8');
const { constitution, rows } = readRegister(read('content/example/register.yaml'), 'register.yaml');

/** The titles in a test file, each as a pattern in which `%s` and the like stand for anything. */
const titlesIn = (file) =>
  Array.from(
    read(file).matchAll(/'(.+)',\s+(?:async )?\(/g),
    ([, title]) =>
      new RegExp(`^${title.replace(/[.*+?^$()[\]{}|\\]/g, '\\$&').replace(/%[sij]/g, '.+')}$`),
  );

test('every file and test that the example’s register names exists', () => {
  expect(rows.flatMap(({ code }) => code).filter((file) => !existsSync(file))).toEqual([]);
  const gone = rows
    .flatMap(({ tests }) => tests.map(citedTest))
    .filter(({ file, name }) => !titlesIn(file).some((title) => title.test(name)));
  expect(gone).toEqual([]);
});

test('it covers the constitution, and the result that the example shows is of this register', async () => {
  const document = await parseDocument(read(constitution), 'mdx');
  const now = checkRegister(rows, document, { look: () => ({ digest: '' }), cases: [] });
  expect(now.failures.filter(({ rule }) => rule !== 'register.test')).toEqual([]);
  const claims = ({ clauses }) =>
    clauses.map(({ fingerprint, tests, ...row }) => [row, tests.map(({ name }) => name)]);
  expect(claims(JSON.parse(recordedResult()))).toEqual(claims(now));
});
