import type { z } from 'zod';
import { refuse, refusalOf, type FieldProblem } from '@/lib/refusal';
import { scrubText } from '@/lib/secrets/scrub';
import type { Budget } from '../worker/budget';
import type { Command, Operation } from './operation';

/** Words for someone filling in a form, where a schema gives none of its own. */
function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  const empty = issue.input === undefined || issue.input === null || issue.input === '';
  if (empty) return 'This is needed.';
  if (issue.code === 'invalid_type' && ['number', 'int'].includes(issue.expected))
    return 'Give a whole number.';
  if (issue.code === 'too_big' && issue.origin === 'string')
    return `Use at most ${issue.maximum.toLocaleString('en')} characters.`;
  if (issue.code === 'too_small' && issue.origin === 'array')
    return `Give at least ${issue.minimum}.`;
  if (issue.code === 'too_small' && issue.origin === 'string' && issue.minimum === 1)
    return 'This is needed.';
  return undefined;
}

const MOST_PROBLEMS = 50;

const badInput = (fields: FieldProblem[]) =>
  refuse('input', 'Some of what was sent cannot be used.', 'Correct it and send it again.', {
    status: 422,
    fields,
  });

/** For programs, whose misspelt field would otherwise be dropped without a word. */
export function refuseUnknownFields({ input }: Operation, names: string[]): void {
  const unknown = names.filter((name) => !Object.hasOwn(input.shape, name)).slice(0, MOST_PROBLEMS);
  if (unknown.length === 0) return;
  const message = `There is no such field. The fields are: ${Object.keys(input.shape).join(', ') || 'none'}.`;
  throw badInput(unknown.map((path) => ({ path: path.slice(0, 100), message })));
}

export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(input, { error: plainMessage });
  if (parsed.success) return parsed.data;
  const byPath = new Map<string, FieldProblem>();
  for (const issue of parsed.error.issues.slice(0, MOST_PROBLEMS)) {
    const path = issue.path.map(String).join('.');
    if (!byPath.has(path)) byPath.set(path, { path, message: issue.message });
  }
  throw badInput([...byPath.values()]);
}

async function mapStrings(
  value: unknown,
  path: string[],
  map: (text: string, path: string) => Promise<string>,
): Promise<unknown> {
  if (typeof value === 'string') return map(value, path.join('.'));
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return value;
  const pairs: [string, unknown][] = [];
  for (const [key, inner] of Object.entries(value))
    pairs.push([key, await mapStrings(inner, [...path, key], map)]);
  return Array.isArray(value) ? pairs.map(([, inner]) => inner) : Object.fromEntries(pairs);
}

async function refuseInField(text: string, path: string, budget: Budget): Promise<string> {
  await budget.ifLong([text], 'refuseSecrets', text, 'This text').catch((error: unknown) => {
    const refusal = refusalOf(error);
    if (refusal) refusal.fields = [{ path, message: refusal.reason }];
    throw error;
  });
  return text;
}

/** No key or credential is stored at any level of access, whichever command it came in by. */
export async function withoutSecrets<Input>(
  { secrets = 'refuse' }: Command,
  input: Input,
  budget: Budget,
): Promise<Input> {
  if (secrets === 'own') return input;
  const isId = (text: string) => /^[\w-]{0,16}$/.test(text) && /[a-z]/i.test(text);
  const treat = secrets === 'scrub' ? scrubText : refuseInField;
  return (await mapStrings(input, [], async (text, path) =>
    isId(text) ? text : treat(text, path, budget),
  )) as Input;
}
