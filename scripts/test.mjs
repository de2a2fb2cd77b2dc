import { spawnSync } from 'node:child_process';
import { bin, root } from './run.mjs';
import { prepare } from './steps.mjs';

await prepare();
const command = [bin('vitest'), 'run', ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, command, { cwd: root, stdio: 'inherit' }).status ?? 1);
