// Rewrites each database's first migration from the schema. It needs Prisma's schema engine.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { PROVIDERS, schemaFor } from './prisma.mjs';
import { bin, node, root } from './run.mjs';

for (const provider of PROVIDERS) {
  const schema = schemaFor(provider);
  // Prisma wants an address, though a diff from nothing never connects to it.
  const config = path.join(path.dirname(schema), `${provider}.config.mjs`);
  const url = provider === 'sqlite' ? 'file:unused' : 'postgresql://localhost/unused';
  writeFileSync(config, `export default ${JSON.stringify({ datasource: { url } })}`);
  const diff = ['migrate', 'diff', '--from-empty', '--to-schema', schema, '--script'];
  const sql = node([bin('prisma'), ...diff, '--config', config]);
  writeFileSync(path.join(root, 'prisma/migrations', provider, '0001_tables/migration.sql'), sql);
}
