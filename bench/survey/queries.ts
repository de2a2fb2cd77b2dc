// Every query, with the inputs that the tests give it and those that its schema suggests.
import { readdirSync } from 'node:fs';
import { refusalOf } from '@/lib/refusal';
import { packagePath } from '@/server/paths';
import { inputSchema, type Query } from '@/server/runner/operation';
import { operations } from '@/server/subjects';
import { CALLING, endpoints, type Input, rpc } from './calling';
import { deepCursors, isSearchField, pastDays, pastTimes, SEARCHES } from './inputs';
import type { Served } from './served';
import { add, type Probes, spread } from './timing';

type Rows = Record<string, { inputs?(stage: Served): Input[] | Promise<Input[]> }>;

async function testRows(): Promise<Rows> {
  const all: Rows = {};
  for (const file of readdirSync(packagePath('tests/roles/rows'))) {
    const name = file.replace(/\.ts$/, '');
    Object.assign(
      all,
      ((await import(`../../tests/roles/rows/${name}.ts`)) as { rows: Rows }).rows,
    );
  }
  return all;
}

/** The values to try in each filter. */
function filtersOf(query: Query, via: string): [string, unknown[]][] {
  return Object.entries(inputSchema(query).properties ?? {}).map(([field, schema]) => {
    if (typeof schema === 'boolean') return [field, []];
    if (isSearchField(field)) return [field, SEARCHES];
    if (schema.format === 'date') return [field, pastDays()];
    // In a query string a time is written as in a form.
    if (schema.format === 'unix-time') return [field, via === 'api' ? pastDays() : pastTimes()];
    return [field, schema.enum ?? []];
  });
}

/** The first of the cast whom the query answers, which is nobody where it is public. */
async function askerOf(served: Served, query: Query, inputs: Input[]) {
  const handles = ['architect', 'participant', 'member', ...served.tokens.keys()];
  for (const handle of query.allow === 'anyone' ? [''] : handles) {
    const token = served.tokens.get(handle);
    for (const input of inputs) {
      try {
        const { result } = await served.site.runner.ask(query, input, token ? { token } : null);
        return { token, input, next: (result as { next?: unknown } | null)?.next };
      } catch (error) {
        if (!refusalOf(error)) throw error;
      }
    }
  }
  return null;
}

export async function queries(served: Served, wanted: (name: string) => boolean): Promise<Probes> {
  const [probes, rows]: [Probes, Rows] = [new Map(), await testRows()];
  for (const [name, query] of Object.entries(operations)) {
    if (query.type !== 'query' || !endpoints.has(name)) continue;
    if (!wanted(`api ${name}`) && !wanted(`mcp ${name}`)) continue;
    const given = (await rows[name]?.inputs?.(served)) ?? [{}];
    // Each list is timed at its usual length.
    const inputs = spread(given).map((input): Input => ({ ...input, limit: undefined }));
    const asker = await askerOf(served, query, inputs);
    if (!asker) continue;
    const cursors = typeof asker.next === 'number' ? deepCursors(asker.next) : [];
    for (const [via, call] of Object.entries(CALLING)) {
      const offer = (row: string, input: Input) =>
        add(probes, `${via} ${row}`, {
          input: JSON.stringify(input),
          send: async () => (await call(served, name, input, asker.token))?.length ?? null,
        });
      for (const input of inputs) offer(name, input);
      for (const [field, values] of [...filtersOf(query, via), ['cursor', cursors] as const])
        for (const value of values) offer(`${name}?${field}`, { ...asker.input, [field]: value });
    }
  }
  for (const [input, token] of served.tokens) {
    const send = async () => (await rpc(served, 'tools/list', {}, token))?.length ?? null;
    add(probes, 'mcp tools/list', { input, send });
  }
  return probes;
}
