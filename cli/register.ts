import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { groupsBy } from '@/lib/grouped';
import { refuse } from '@/lib/refusal';
import { tallyWords } from '@/lib/register/register';
import type { CheckResult } from '@/lib/register/result';
import { counted } from '@/lib/words';
import { printLines, readDocument } from './support/read-document';
import { ENCODING_OPTION, readUserFile } from './support/read-file';

const DEFAULT_FILE = 'register.yaml';

interface CheckOptions {
  junit?: string[];
  root: string;
  json?: boolean;
  encoding?: string;
}

function failureLines({ failures }: CheckResult, file: string): string[] {
  const places = groupsBy(failures, ({ clause, line }) =>
    line === null ? clause : `${clause} (${file}:${line})`,
  );
  return [...places].flatMap(([place, own]) => [
    place,
    ...own.map((one) => `  ${one.message}`),
    '',
  ]);
}

async function check(file: string, { junit = [], root, json, encoding }: CheckOptions) {
  const { MAX_REGISTER_BYTES, readRegister } = await import('@/lib/register/file');
  const { checkRegister } = await import('@/lib/register/check');
  const { standingOf } = await import('@/lib/register/result');
  const { inProject, openProject } = await import('./support/project');

  const register = readRegister(readUserFile(file, MAX_REGISTER_BYTES, encoding), file);
  if (junit.length === 0 && register.rows.some(({ kind }) => kind === 'enforced')) {
    throw refuse(
      'register.report',
      'The register has enforced clauses, and no report shows that their tests passed.',
      'Run the tests with a JUnit reporter, and name its report with --junit.',
    );
  }
  const document = await readDocument(inProject(root, register.constitution), encoding);
  const result = checkRegister(register.rows, document, openProject(root, junit, encoding));

  const tally = tallyWords(result.clauses.map((row) => ({ standing: standingOf(row) })));
  const verdict = result.ok
    ? 'The register holds'
    : `The register does not hold, with ${counted(result.failures.length, 'failure')}`;
  if (json) console.log(JSON.stringify(result, null, 2));
  const lines = [...failureLines(result, file), `${verdict}: ${tally || 'no rows'}.`];
  printLines(lines, json ? console.error : console.log);
  if (!result.ok) process.exitCode = 1;
}

async function init(constitution: string, file: string, { encoding }: { encoding?: string }) {
  const { startRegister } = await import('@/lib/register/file');
  const { citations, lawOf } = await import('@/lib/register/check');
  const { provisions } = await import('@/lib/register/coverage');
  if (existsSync(file))
    throw refuse('register.exists', `${file} is there already.`, 'Name another file, or move it.');
  const document = await readDocument(constitution, encoding);
  const law = lawOf(document);
  const count = provisions(law).length;
  if (count === 0) {
    const next = 'Give its rules headings or numbers.';
    throw refuse('register.clause', `${constitution} has no clause to cover.`, next);
  }
  const cited = path.relative('.', constitution).replaceAll(path.sep, '/');
  writeFileSync(file, startRegister(law, cited, citations(document).cite), { flag: 'wx' });
  console.log(`Wrote ${file} with ${counted(count, 'row')}, each a gap until you say otherwise.`);
}

export function addRegister(program: Command): void {
  const register = program
    .command('register')
    .description('map each clause to the code and tests that enforce it; needs no site');
  register
    .command('init')
    .description('start a register in which every clause is a gap')
    .argument('<constitution>', 'a Markdown or MDX document')
    .argument('[register]', 'the file to write', DEFAULT_FILE)
    .option(...ENCODING_OPTION)
    .action(init);
  register
    .command('check')
    .description(
      'fail on an uncovered clause, a missing file, or an enforcing test that did not pass',
    )
    .argument('[register]', 'the register file', DEFAULT_FILE)
    .option('--junit <reports...>', 'JUnit XML reports, or folders of them')
    .option('--root <folder>', 'where the register’s paths start', '.')
    .option('--json', 'print the result as JSON, which a site can take in')
    .option(...ENCODING_OPTION)
    .action(check);
}
