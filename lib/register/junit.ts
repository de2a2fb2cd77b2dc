// JUnit XML has no specification: this reads it as the common runners write it.
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { refuse } from '../refusal';
import { MEGABYTE } from '../schema';
import type { Outcome } from './register';

export const MAX_REPORT_BYTES = 64 * MEGABYTE;

export interface TestCase {
  name: string;
  classname: string;
  file: string;
  /** The names of the suites that it is in, outermost first. */
  suites: string[];
  outcome: Exclude<Outcome, 'absent'>;
}

/** An element, as the parser gives it with `preserveOrder`. */
type Element = Record<string, Element[]> & { ':@'?: Record<string, string> };

/** Maven reports a test that passed only when it was run again as flaky. */
const FAILING = ['failure', 'error', 'flakyFailure', 'flakyError', 'rerunFailure', 'rerunError'];

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  ignoreDeclaration: true,
  ignorePiTags: true,
  parseTagValue: false,
  // Go writes quotes as &#34;.
  htmlEntities: true,
  // Long reports hold thousands of &gt;, and one that defines entities is refused.
  processEntities: { maxTotalExpansions: Infinity, maxExpandedLength: Infinity },
});

function outcomeOf(element: Element): TestCase['outcome'] {
  const has = (tag: string) => element.testcase?.some((child) => tag in child);
  // GoogleTest and CTest say it in attributes.
  const { status = '', result = '' } = element[':@'] ?? {};
  const said = `${status} ${result}`;
  if (FAILING.some(has) || /fail|error/i.test(said)) return 'failed';
  return has('skipped') || /notrun|skip|disabled|pending/i.test(said) ? 'skipped' : 'passed';
}

/** node:test escapes a quote twice. */
const nameOf = (element: Element) => (element[':@']?.name ?? '').replaceAll('&quot;', '"');

function* casesIn(elements: Element[], suites: string[], file: string): Generator<TestCase> {
  for (const element of elements) {
    const { classname = '', file: own = file } = element[':@'] ?? {};
    const name = nameOf(element);
    if (element.testcase) yield { name, classname, file: own, suites, outcome: outcomeOf(element) };
    if (element.testsuite) yield* casesIn(element.testsuite, [...suites, name], own);
    if (element.testsuites) yield* casesIn(element.testsuites, suites, own);
  }
}

/** Null for XML that is something other than a JUnit report. */
export function readReport(source: string, file: string): TestCase[] | null {
  const wrong = (why: string) =>
    refuse(
      'register.report',
      `${file} cannot be read as a JUnit report: ${why}`,
      'Have the test runner write it to a file of its own, and let the run finish.',
      { status: 422 },
    );
  const xml = source.trim();
  if (!xml) throw wrong('it is empty.');
  if (xml.slice(0, xml.search(/<\w/)).includes('<!ENTITY')) throw wrong('it defines entities.');
  const valid = XMLValidator.validate(xml);
  if (valid !== true) throw wrong(`line ${valid.err.line}: ${valid.err.msg.replace(/\s+/g, ' ')}`);
  let elements: Element[];
  try {
    elements = parser.parse(xml) as Element[];
  } catch (error) {
    throw wrong(error instanceof Error ? error.message : 'it is not XML.');
  }
  const isReport = elements.some((element) => element.testsuites ?? element.testsuite);
  return isReport ? [...casesIn(elements, [], '')] : null;
}
