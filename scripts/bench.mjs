import { spawnSync } from 'node:child_process';
import { root } from './run.mjs';
import { prepareToServe, serverBundle } from './steps.mjs';

await prepareToServe();
const { build } = await import('esbuild');
await build({
  ...serverBundle,
  entryPoints: ['bench/main.ts', 'bench/floor.ts'],
  outdir: 'dist/bench',
});
const command = ['dist/bench/main.js', ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, command, { cwd: root, stdio: 'inherit' }).status ?? 1);
