// What `onrecord register check --json` prints, and a site takes in.
import { z } from 'zod';
import { badField } from '../refusal';
import { id, line } from '../schema';
import { OUTCOMES, ROW_KINDS, type RowFacts } from './register';

export const RESULT_FORMAT = 'onrecord-register/1';

export const MOST = { rows: 5000, cited: 100, name: 500, note: 1000 };

const checkedRow = z.object({
  anchor: z.string(),
  label: z.string(),
  title: z.string(),
  kind: z.enum(ROW_KINDS),
  mandatory: z.boolean(),
  code: z.array(z.object({ path: line(MOST.name), missing: z.boolean() })).max(MOST.cited),
  tests: z.array(z.object({ name: line(MOST.name), outcome: z.enum(OUTCOMES) })).max(MOST.cited),
  note: z.literal('').or(line(MOST.note)),
  fingerprint: id.nullable(),
});
export type CheckedRow = z.output<typeof checkedRow>;

const failure = z.object({
  rule: z.string(),
  /** As the constitution cites it or, where it has no such clause, as the register does. */
  clause: z.string(),
  /** In the register file. */
  line: z.int().nullable(),
  message: z.string(),
});
export type Failure = z.output<typeof failure>;

const result = z.object({
  format: z.literal(RESULT_FORMAT),
  ok: z.boolean(),
  clauses: z.array(checkedRow).min(1).max(MOST.rows),
  failures: z.array(failure),
});
export type CheckResult = z.output<typeof result>;

/** Goes by the evidence alone, whatever a result says of itself. */
export function standingOf({ kind, code, tests, fingerprint }: CheckedRow): RowFacts['standing'] {
  if (kind !== 'enforced') return kind;
  const hasCode = fingerprint !== null && code.length > 0 && !code.some(({ missing }) => missing);
  const isTested = tests.length > 0 && tests.every(({ outcome }) => outcome === 'passed');
  return hasCode && isTested ? 'enforced' : 'unproven';
}

export function readResult(text: string): CheckResult {
  const wrong = (why: string) =>
    badField(
      'register.result',
      'result',
      `This is not what \`onrecord register check --json\` prints: ${why}.`,
    );
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    throw wrong('it is not JSON, or is cut short');
  }
  const read = result.safeParse(json);
  if (read.success) return read.data;
  throw wrong(`"${read.error.issues[0]?.path.join('.') || 'format'}" is missing or wrong`);
}
