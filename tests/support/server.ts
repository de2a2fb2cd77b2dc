// Runs the built product as an operator would, for the browser tests.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { freePort, startServer } from '../../bench/processes';
import { newLocation } from './database';

const CLI = path.resolve(import.meta.dirname, '../../dist/server/cli.js');

/** Runs `onrecord init` with these arguments, then serves the site. */
export const startSite = (...initArguments) => startSiteWith({}, ...initArguments);

export async function startSiteWith(settings, ...initArguments) {
  const location = await newLocation();
  const port = await freePort();
  const env = {
    ...process.env,
    ONRECORD_DATA: location.folder,
    DATABASE_URL: location.databaseUrl ?? '',
    PORT: String(port),
    HOST: '127.0.0.1',
    ...settings,
  };
  const onrecord = (...args) =>
    execFileSync(process.execPath, [CLI, ...args], { env, encoding: 'utf8', stdio: 'pipe' }).trim();
  onrecord('init', ...initArguments);
  const server = await startServer([CLI, 'serve'], env, port);
  return {
    url: `http://127.0.0.1:${port}`,
    onrecord,
    async stop() {
      await server.stop();
      await location.remove();
    },
  };
}
