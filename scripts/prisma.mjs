import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { bin, node, root } from './run.mjs';

export const PROVIDERS = ['sqlite', 'postgresql'];

/**
 * Writes the authored schema as one file for `provider`, as deep in the tree as the original so
 * that its output path holds.
 * @param {string} provider
 */
export function schemaFor(provider) {
  const authored = path.join(root, 'prisma/schema');
  const schema = readdirSync(authored)
    .sort()
    .map((name) => readFileSync(path.join(authored, name), 'utf8'))
    .join('\n')
    .replaceAll('sqlite"', `${provider}"`);
  const file = path.join(root, 'dist/prisma', `${provider}.prisma`);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, schema);
  return file;
}

export function generateClients() {
  for (const provider of PROVIDERS) {
    // Generating does not use the schema engine, but would download it unless given some file.
    node([bin('prisma'), 'generate', '--schema', schemaFor(provider)], {
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    });
  }
}
