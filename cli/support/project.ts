// What the register's check reads of a project.
import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { refuse } from '@/lib/refusal';
import type { Project } from '@/lib/register/check';
import { MAX_REPORT_BYTES, readReport, type TestCase } from '@/lib/register/junit';
import { readUserFile } from './read-file';

export const inProject = (root: string, cited: string) =>
  path.resolve(root, cited.replaceAll('\\', '/'));

function look(root: string, cited: string): ReturnType<Project['look']> {
  const file = inProject(root, cited);
  const relative = path.relative(root, file);
  if (relative.split(path.sep)[0] === '..' || path.isAbsolute(relative))
    return { fault: 'is outside the project' };
  if (!existsSync(file)) return { fault: 'is missing' };
  if (!statSync(file).isFile()) return { fault: 'is a folder: name the files in it' };
  // A checkout on Windows changes the line ends and nothing else.
  return { digest: hash('sha256', readFileSync(file, 'latin1').replaceAll('\r\n', '\n')) };
}

/** A folder stands for the reports in it and below it, beside which Maven keeps other XML. */
function casesAt(given: string, encoding?: string): TestCase[] {
  const files = statSync(given, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(given, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && /\.xml$/i.test(entry.name))
        .map(({ parentPath, name }) => path.join(parentPath, name))
    : [given];
  const reports = files
    .map((file) => readReport(readUserFile(file, MAX_REPORT_BYTES, encoding), file))
    .filter((report) => report !== null);
  if (reports.length > 0) return reports.flat();
  throw refuse(
    'register.report',
    `${given} holds no JUnit report.`,
    'Have the test runner write JUnit XML, which opens with <testsuites> or <testsuite>.',
  );
}

export function openProject(root: string, reports: string[], encoding?: string): Project {
  const seen = new Map<string, ReturnType<Project['look']>>();
  return {
    cases: reports.flatMap((report) => casesAt(report, encoding)),
    look(cited) {
      const file = seen.get(cited) ?? look(root, cited);
      seen.set(cited, file);
      return file;
    },
  };
}
