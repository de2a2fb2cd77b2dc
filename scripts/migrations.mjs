// Rewrites the migration that is not yet released: what the schema has gained since
// prisma/released.prisma. It needs Prisma's schema engine.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PROVIDERS, schemaFor } from './prisma.mjs';
import { bin, node, root } from './run.mjs';

const name = process.argv[2] ?? '';
if (!/^\d{4}_\w+$/.test(name)) {
  console.error('Name the migration, as in: npm run migrations -- 0005_seals');
  process.exit(2);
}

const released = readFileSync(path.join(root, 'prisma/released.prisma'), 'utf8');
for (const provider of PROVIDERS) {
  const schema = schemaFor(provider);
  const before = `${schema}.released.prisma`;
  writeFileSync(before, released.replaceAll('sqlite"', `${provider}"`));
  // Prisma wants an address, though a diff between two schemas never connects to it.
  const config = `${schema}.config.mjs`;
  const url = provider === 'sqlite' ? 'file:unused' : 'postgresql://localhost/unused';
  writeFileSync(config, `export default ${JSON.stringify({ datasource: { url } })}`);
  const diff = ['migrate', 'diff', '--from-schema', before, '--to-schema', schema, '--script'];
  const folder = path.join(root, 'prisma/migrations', provider, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    path.join(folder, 'migration.sql'),
    node([bin('prisma'), ...diff, '--config', config]),
  );
}
