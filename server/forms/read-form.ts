import { asSchema, type Schema } from '@/lib/api/openapi';
import { decodeFile } from '@/lib/decode';
import { badField, refusalOf, tooLarge } from '@/lib/refusal';
import { parseLocal } from '@/lib/time';
import { inputSchema, limitOf, type Operation } from '../runner/operation';

type Value = string | File;

/** The fields at and below one dotted path. */
interface Branch {
  values: Value[];
  below: Map<string, Branch>;
}

const branch = (): Branch => ({ values: [], below: new Map() });

function branchesOf(form: Iterable<[string, Value]>, limit: number): Branch {
  const root = branch();
  let size = 0;
  for (const [name, value] of form) {
    size += typeof value === 'string' ? Buffer.byteLength(value) : value.size;
    if (size > limit) throw tooLarge(limit);
    if (
      typeof value === 'string'
        ? value === ''
        : value.size === 0 && ['', 'blob', 'undefined'].includes(value.name)
    )
      continue;
    let at = root;
    for (const part of name.split('.', 8)) {
      const next = at.below.get(part) ?? branch();
      at.below.set(part, next);
      at = next;
    }
    at.values.push(value);
  }
  return root;
}

class FormReader {
  constructor(
    private readonly encoding: string | undefined,
    private readonly zone: () => Promise<string>,
  ) {}

  async read(schema: Schema, fields: Branch, path: string[]): Promise<unknown> {
    const choices = (schema.anyOf ?? schema.oneOf)
      ?.map(asSchema)
      .filter(({ type }) => type !== 'null');
    if (choices) {
      const merged = Object.assign(
        {},
        ...choices.map(({ properties }) => properties),
      ) as Schema['properties'];
      return this.read({ ...choices[0], properties: merged }, fields, path);
    }
    if (schema.type === 'object') return this.object(schema, fields, path);
    if (schema.type === 'array') return this.list(asSchema(schema.items), fields, path);
    const value = fields.values.at(-1);
    if (schema.type === 'boolean') return value !== undefined && value !== 'false';
    return value === undefined ? undefined : this.scalar(schema, value, path.join('.'));
  }

  private async object(schema: Schema, fields: Branch, path: string[]) {
    const pairs: [string, unknown][] = [];
    for (const [name, below] of fields.below) {
      const inner = Object.hasOwn(schema.properties ?? {}, name)
        ? schema.properties?.[name]
        : schema.additionalProperties;
      if (inner) pairs.push([name, await this.read(asSchema(inner), below, [...path, name])]);
    }
    return Object.fromEntries(pairs);
  }

  /** Repeated fields (`roles`) or numbered ones (`items.0.title`). Rows left empty are not sent. */
  private async list(item: Schema, fields: Branch, path: string[]) {
    const repeated = fields.values.map((value) =>
      this.read(item, { ...branch(), values: [value] }, path),
    );
    const numbered = [...fields.below]
      .sort(([a], [b]) => Number(a) - Number(b))
      .map(([name, below]) => this.read(item, below, [...path, name]));
    return Promise.all([...repeated, ...numbered]);
  }

  private async scalar(schema: Schema, value: Value, path: string): Promise<unknown> {
    if (typeof value !== 'string') return this.file(value, path);
    if (schema.format === 'unix-time' && !/^\d+$/.test(value)) {
      const time = parseLocal(value, await this.zone());
      if (time === null) throw badField('input', path, 'Give a date such as 2030-12-31.');
      return time;
    }
    const isNumber = schema.type === 'integer' || schema.type === 'number';
    // A browser sends every line break as CRLF, whatever was typed.
    return isNumber && /^\s*-?\d+(\.\d+)?\s*$/.test(value)
      ? Number(value)
      : value.replaceAll('\r\n', '\n');
  }

  private async file(file: File, path: string): Promise<string> {
    try {
      return decodeFile(new Uint8Array(await file.arrayBuffer()), this.encoding);
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal) refusal.fields = [{ path, message: refusal.reason }];
      throw error;
    }
  }
}

/**
 * Gives a form's fields the types that an operation's input asks for. A field's name is its dotted
 * path, an empty field is left out, and a file is read as text, in the form's `encoding` if it has one.
 */
export async function readForm(
  operation: Operation,
  form: FormData | URLSearchParams,
  zone: () => Promise<string>,
) {
  const encoding = form.get('encoding');
  const reader = new FormReader(
    typeof encoding === 'string' && encoding !== '' ? encoding : undefined,
    zone,
  );
  return reader.read(inputSchema(operation), branchesOf(form, limitOf(operation)), []);
}
