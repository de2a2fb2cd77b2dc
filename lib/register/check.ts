// Holds a register against a constitution, a project's files and its test reports.
import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad } from '@scure/base';
import type { ParsedDocument } from '../document/parsed';
import { proposeRatified } from '../editions/ratified';
import { grouped } from '../grouped';
import { provisions, uncovered, type Law } from './coverage';
import type { Row } from './file';
import { citedTest, testFinder } from './find-test';
import type { TestCase } from './junit';
import { OUTCOME_WORDS } from './register';
import { RESULT_FORMAT, type CheckedRow, type CheckResult, type Failure } from './result';

type Document = Pick<ParsedDocument, 'clauses' | 'aliases'>;

export interface Project {
  /** A digest of a cited file, or why there is none: "is missing". */
  look(path: string): { digest: string } | { fault: string };
  cases: TestCase[];
}

export const lawOf = ({ clauses }: Document): Law => ({
  clauses,
  ratified: proposeRatified(clauses),
});

const plain = (name: string) =>
  (
    name
      .toLowerCase()
      .normalize()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join('-');

/** A clause is cited by its anchor or its label, however that is spaced and pointed. */
export function citations({ clauses, aliases }: Document) {
  const anchors = new Map(clauses.map(({ anchor }, at) => [anchor, at]));
  const labelled = grouped([...clauses.keys()], (at) => plain(clauses[at]?.label ?? ''));
  const others = new Map(aliases);
  function find(cited: string): number[] {
    const anchored = (name: string) => anchors.get(others.get(name) ?? name);
    const exact = anchored(cited.replace(/^#/, ''));
    if (exact !== undefined) return [exact];
    const found = labelled(plain(cited));
    return found.length > 0 ? found : [anchored(plain(cited)) ?? []].flat();
  }
  function cite(at: number): string {
    const { label = '', anchor = '' } = clauses[at] ?? {};
    return find(label).join() === String(at) && label.length <= 80 ? label : anchor;
  }
  return { find, cite };
}

/** The order in which files are listed is no change to the code. */
function fingerprintOf(digests: string[]): string | null {
  if (digests.length === 0) return null;
  const all = new TextEncoder().encode([...new Set(digests)].sort().join());
  return base64urlnopad.encode(sha256(all).slice(0, 12));
}

type Fail = (rule: string, message: string) => void;

function evidenceOf(
  row: Row,
  project: Project,
  outcomeOf: ReturnType<typeof testFinder>,
  fail: Fail,
) {
  function digestOf(path: string): string | null {
    const file = project.look(path);
    if ('digest' in file) return file.digest;
    fail('register.missing-file', `The file ${path} ${file.fault}.`);
    return null;
  }
  const isEnforced = row.kind === 'enforced';
  if (isEnforced && (row.code.length === 0 || row.tests.length === 0))
    fail('register.evidence', 'An enforced clause must name its code and at least one test.');
  const digests = row.code.map(digestOf);
  const tests = [...new Set(row.tests)].map((name) => {
    const { file } = citedTest(name);
    if (file !== null && digestOf(file) === null) return { name, outcome: 'absent' as const };
    const outcome = outcomeOf(name);
    if (isEnforced && outcome !== 'passed')
      fail('register.test', `The test "${name}" ${OUTCOME_WORDS[outcome]}.`);
    return { name, outcome };
  });
  return {
    code: row.code.map((path, at) => ({ path, missing: digests[at] === null })),
    tests,
    fingerprint: fingerprintOf(digests.filter((digest) => digest !== null)),
  };
}

export function checkRegister(rows: Row[], document: Document, project: Project): CheckResult {
  const [law, { find, cite }] = [lawOf(document), citations(document)];
  const outcomeOf = testFinder(project.cases);
  const checked = new Map<number, CheckedRow>();
  const failures: Failure[] = [];
  const isTitle = !provisions(law).includes(0) && !/\d/.test(law.clauses[0]?.label ?? '');

  for (const row of rows) {
    const found = find(row.cited);
    const [at = -1] = found;
    const clause = found.length === 1 ? law.clauses[at] : undefined;
    const fail: Fail = (rule, message) =>
      failures.push({ rule, clause: clause ? cite(at) : row.cited, line: row.line, message });
    if (found.length > 1) {
      const anchors = found.map((one) => law.clauses[one]?.anchor).join(', ');
      fail('register.clause', `Several clauses are cited so. Use one of: ${anchors}.`);
    } else if (!clause) fail('register.clause', 'The constitution has no such clause.');
    else if (checked.has(at)) fail('register.clause', 'This clause has a row already.');
    else if (at === 0 && isTitle && clause.end >= (law.clauses.at(-1)?.end ?? 0))
      fail('register.clause', 'One row cannot speak for the whole document.');
    else {
      checked.set(at, {
        ...{ anchor: clause.anchor, label: clause.label, title: clause.title },
        ...{ kind: row.kind, mandatory: !row.optional, note: row.note },
        ...evidenceOf(row, project, outcomeOf, fail),
      });
    }
  }
  for (const at of uncovered(law, checked)) {
    const message = 'No row covers it. Add one, as enforced, convention or gap.';
    failures.push({ rule: 'register.uncovered', clause: cite(at), line: null, message });
  }
  const clauses = [...checked].sort(([a], [b]) => a - b).map(([, row]) => row);
  return { format: RESULT_FORMAT, ok: failures.length === 0, clauses, failures };
}
