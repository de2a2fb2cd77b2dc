import { spawnSync } from 'node:child_process';
import { root } from './run.mjs';
import { prepareToServe, serverBundle } from './steps.mjs';

const [name, ...args] = process.argv.slice(2);

await prepareToServe();
const { build } = await import('esbuild');
await build({
  ...serverBundle,
  entryPoints: [`bench/${name}.ts`, 'bench/floor.ts'],
  outdir: 'dist/bench',
});
const command = [`dist/bench/${name}.js`, ...args];
process.exit(spawnSync(process.execPath, command, { cwd: root, stdio: 'inherit' }).status ?? 1);
