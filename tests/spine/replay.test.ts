import { expect, test } from 'vitest';
import { z } from 'zod';
import { commit } from '@/lib/log/entry';
import { replay } from '@/server/log/replay';
import { Prisma } from '@/server/store/generated/sqlite/client';
import { Store } from '@/server/store/store';
import { NOT_PROJECTED } from '@/server/store/tables';
import { kinds } from '@/server/subjects';
import { plantAll } from '../leaks/planter';
import { atEnd, emptyLocation, newExample } from '../support/site';

const stage = await newExample();
await plantAll(stage);
const { reader } = stage.site.store;

const projections = Object.keys(Prisma.ModelName)
  .map((name) => name[0].toLowerCase() + name.slice(1))
  .filter((table) => !NOT_PROJECTED.includes(table));

async function rowsOf(db, table) {
  const rows = await db[table].findMany(
    table === 'body' ? { omit: { salt: true, bytes: true } } : {},
  );
  return rows.map((row) => JSON.stringify(row)).sort();
}

test('replaying the log rebuilds every projection', async () => {
  const rebuilt = await Store.open(await emptyLocation());
  atEnd(() => rebuilt.close());
  await rebuilt.write((db) => replay(reader, db, kinds));
  for (const table of projections) {
    expect(await rowsOf(rebuilt.reader, table), table).toEqual(await rowsOf(reader, table));
  }
});

test('every body gives its commitment', async () => {
  const bodies = await reader.body.findMany({ where: { bytes: { not: null } } });
  expect(bodies.map(({ salt, bytes }) => commit(salt, bytes))).toEqual(
    bodies.map(({ commitment }) => commitment),
  );
});

test('an entry holds only its kind, its time and commitments, and time never runs back', async () => {
  const entries = (await reader.entry.findMany({ orderBy: { index: 'asc' } })).map(({ bytes }) =>
    JSON.parse(Buffer.from(bytes).toString()),
  );
  const body = z.string().regex(/^[\w-]{43}$/);
  const shown = { kind: z.string().regex(/^[a-z.-]+$/), v: z.int(), time: z.int(), facts: body };
  for (const entry of entries) {
    const hidden = ['private', 'view'].includes(entry.kind);
    z.strictObject(hidden ? shown : { ...shown, texts: z.record(z.string(), body) }).parse(entry);
  }
  const times = entries.map(({ time }) => time);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
});

/** The places in a JSON Schema at which any string at all is allowed. */
function freeText(schema, path) {
  if (typeof schema !== 'object' || schema === null) return [];
  if (schema.type === 'string') return schema.pattern || schema.enum || schema.const ? [] : [path];
  return Object.entries(schema).flatMap(([key, inner]) => freeText(inner, `${path}.${key}`));
}

test('no kind lets free text into its facts, which can never be withdrawn', () => {
  expect([...kinds].flatMap(([key, { facts }]) => freeText(z.toJSONSchema(facts), key))).toEqual(
    [],
  );
});
