import { z } from 'zod';
import type { Permission } from '@/lib/access/permission';
import type { Effect } from '@/lib/access/powers';
import { MEGABYTE } from '@/lib/schema';
import type { Act } from './act';
import type { Context } from './context';

interface Described<Input extends z.ZodObject> extends Permission {
  /** One sentence, for people and programs that call it. */
  summary: string;
  input: Input;
  /** Where it stands under /api/v1, if not at its name. `:name` in the path is a field of the input. */
  http?: { path: string; status?: 200 | 201 };
}

export interface Command<
  Input extends z.ZodObject = z.ZodObject,
  Result = unknown,
  Prepared = unknown,
> extends Described<Input> {
  type: 'command';
  /**
   * What it does whatever its input, which decides whether an emergency or a lockdown stops it.
   * Where that depends on the input, it is `record`, and `run` calls `act.exercise`.
   */
  does: Effect;
  /** The most bytes that a request may hold, where that is more than a megabyte. */
  limit?: number;
  /**
   * What becomes of a secret in the input. By default the command is refused, since what is signed
   * or published is never altered. `scrub` also removes personal data. `own`: it sees to them itself.
   */
  secrets?: 'refuse' | 'scrub' | 'own';
  /** It reads nothing that another bulk command writes, so a run of them is written at once. */
  bulk?: boolean;
  /** For a bulk command: reads at once, into `act.shared`, what a run of these inputs will ask. */
  gather?(act: Act, inputs: z.output<Input>[]): Promise<void>;
  /** How often one address may try it. Every command that anyone may run has this. */
  perAddress?: { what: string; most: number; seconds: number };
  /** It returns restricted text. No idempotency key may stand in for its view entry. */
  view?: boolean;
  /** Slow work, such as parsing, done before the write lock is taken. */
  prepare?(input: z.output<Input>, context: Context): Promise<Prepared>;
  /** May be called again if another command spoils the commit, so it acts only through `act`. */
  run(act: Act, input: z.output<Input>, prepared: Prepared): Result | Promise<Result>;
}

export interface Query<
  Input extends z.ZodObject = z.ZodObject,
  Result = unknown,
> extends Described<Input> {
  type: 'query';
  run(context: Context, input: z.output<Input>): Result | Promise<Result>;
}

export type Operation = Command | Query;

export function command<Input extends z.ZodObject, Prepared = undefined, Result = void>(
  spec: Omit<Command<Input, Result, Prepared>, 'type'>,
): Command<Input, Result, Prepared> {
  return { type: 'command', ...spec };
}

export function query<Input extends z.ZodObject, Result>(
  spec: Omit<Query<Input, Result>, 'type'>,
): Query<Input, Result> {
  return { type: 'query', ...spec };
}

export const limitOf = (operation: Operation) =>
  (operation.type === 'command' && operation.limit) || MEGABYTE;

const schemas = new WeakMap<Operation, z.core.JSONSchema.JSONSchema>();

/** What a caller sends, as JSON Schema: forms, the OpenAPI document and MCP all go by it. */
export function inputSchema(operation: Operation): z.core.JSONSchema.JSONSchema {
  const schema =
    schemas.get(operation) ??
    z.toJSONSchema(operation.input, { io: 'input', unrepresentable: 'any' });
  schemas.set(operation, schema);
  return schema;
}
