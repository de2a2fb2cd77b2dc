// Next.js reloads pages, Tailwind rebuilds the styles, and an edit to the server restarts it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { root } from './run.mjs';
import { assets, prepare, serverBundle, serverEntries, stylesheets } from './steps.mjs';

await prepare();
await assets();
// From here on the watchers write these, so what they were last built from is no longer known.
for (const output of ['dist/server', 'public/assets']) rmSync(path.join(root, output, '.inputs'));

// Tailwind watches until its standard input closes, which is when this process ends.
for (const command of stylesheets()) {
  spawn(process.execPath, [...command, '--watch'], {
    cwd: root,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
}

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

async function stop() {
  if (server?.kill()) await once(server, 'exit');
}

/** @param {import('esbuild').BuildResult} result */
async function restart({ errors }) {
  if (errors.length > 0) return;
  await stop();
  const command = ['dist/server/cli.js', 'start', '--dev'];
  server = spawn(process.execPath, command, { cwd: root, stdio: 'inherit' });
}

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void stop().then(() => process.exit()));
}

const { context } = await import('esbuild');
const watcher = await context({
  ...serverBundle,
  // Next.js reloads the pages itself, so an edit to one must not restart the server.
  entryPoints: serverEntries,
  plugins: [{ name: 'restart', setup: (build) => build.onEnd(restart) }],
});
await watcher.watch();
