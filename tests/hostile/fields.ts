// Finds the free-text fields of every command in its schema, so that no list is kept by hand.
import { z } from 'zod';
import { operations } from '@/server/subjects';

/** A field that takes none of these has no room for a tag, a quotation mark or a formula. */
const PROBES = ['<', '"', '=z(1)', 'z <z>', 'https://z.example/?"><z>'];

/** Ends the path of the keys of a record. */
export const KEY = '(key)';

function markFree({ zodSchema, jsonSchema }) {
  jsonSchema.free = PROBES.some((probe) => z.safeParse(zodSchema, probe).success);
}

function* pathsIn(schema, path) {
  if (schema?.free) yield path;
  yield* pathsInside(schema, path);
}

function* pathsInside(schema, path) {
  if (typeof schema !== 'object') return;
  if (schema.$ref) throw new Error(`${path.join('.')} refers to another schema. Follow it here.`);
  // Whether an alternative takes text was asked of the whole, which may go on to refuse it.
  for (const one of [schema.anyOf, schema.oneOf, schema.allOf].flat())
    yield* pathsInside(one, path);
  for (const one of [schema.items, schema.prefixItems, schema.additionalProperties].flat())
    yield* pathsIn(one, [...path, '*']);
  for (const [key, one] of Object.entries(schema.properties ?? {}))
    yield* pathsIn(one, [...path, key]);
  yield* pathsIn(schema.propertyNames, [...path, KEY]);
}

/** The paths in an input, with `*` for any item of a list or value of a record. */
export function freeTextIn(input) {
  const options = { io: 'input', unrepresentable: 'any', override: markFree };
  const paths = [...pathsIn(z.toJSONSchema(input, options), [])];
  return [...new Set(paths.map((path) => path.join('.')))];
}

/** Each as "command path". */
export const freeTextFields = Object.entries(operations).flatMap(([name, { type, input }]) =>
  type === 'command' ? freeTextIn(input).map((path) => `${name} ${path}`) : [],
);

/** The fields that none of `places` lies in. A place is a field with its indexes and keys filled in. */
export const fieldsOutside = (places) =>
  freeTextFields.filter((field) => {
    const pattern = field.replace(/[.()]/g, '\\$&').replaceAll('*', '[^.(]+');
    const isIn = new RegExp(`^${pattern}$`);
    return ![...places].some((place) => isIn.test(place));
  });
