// Runs the built product as an operator would, for the browser tests.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import path from 'node:path';
import { newLocation } from './database';

const CLI = path.resolve(import.meta.dirname, '../../dist/server/cli.js');

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Runs `onrecord init` with these arguments, then serves the site. */
export async function startSite(...initArguments) {
  const location = await newLocation();
  const port = await freePort();
  const env = {
    ...process.env,
    ONRECORD_DATA: location.folder,
    DATABASE_URL: location.databaseUrl ?? '',
    PORT: String(port),
    HOST: '127.0.0.1',
  };
  const onrecord = (...args) =>
    execFileSync(process.execPath, [CLI, ...args], { env, encoding: 'utf8', stdio: 'pipe' }).trim();
  onrecord('init', ...initArguments);
  const server = spawn(process.execPath, [CLI, 'serve'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  await Promise.race([
    once(server.stdout, 'data'),
    exited.then(() => Promise.reject(new Error('The server did not start.'))),
  ]);
  return {
    url: `http://127.0.0.1:${port}`,
    onrecord,
    async stop() {
      server.kill();
      await exited;
      await location.remove();
    },
  };
}
