// Installs the last commit as a stranger would, in an empty folder outside the checkout, and runs it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { freePort, startServer } from '../../bench/processes';
import { claim, invite } from '../support/browser';

const checkout = path.resolve(import.meta.dirname, '../..');
// What `npm run` sets would tie the new folder to the checkout.
const outside = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_nodedir)|^DATABASE_URL$/.test(name),
  ),
);
const run = (cwd, env, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

const SOURCES = {
  'a tarball'(scratch) {
    run(checkout, outside, 'npm', 'pack', '--pack-destination', scratch);
    return path.join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz')),
    );
  },
  'a git URL': () => `git+${pathToFileURL(checkout).href}`,
};

const filesUnder = (folder) => readdirSync(folder, { recursive: true }).sort();

for (const [from, source] of Object.entries(SOURCES)) {
  test(`installed from ${from}, it runs a site`, async ({ browser }) => {
    const scratch = mkdtempSync(path.join(tmpdir(), 'onrecord-install-'));
    const [folder, port] = [path.join(scratch, 'site'), await freePort()];
    const url = `http://127.0.0.1:${port}`;
    const env = { ...outside, PORT: String(port), ONRECORD_DATA: path.join(folder, 'data') };
    const onrecord = (...args) => run(folder, env, 'npx', '--no', 'onrecord', ...args);
    let server;
    try {
      const spec = source(scratch);
      mkdirSync(folder);
      run(folder, env, 'npm', 'init', '--yes');
      run(folder, env, 'npm', 'install', spec);
      const installed = path.join(folder, 'node_modules/onrecord');
      const shipped = filesUnder(installed);
      expect(shipped.filter((file) => /^(tests|scripts|data)\b/.test(file))).toEqual([]);

      writeFileSync(
        path.join(folder, 'rules.md'),
        '# Rules\n\n## Article 1. Name\n\nWe lend ladders.\n',
      );
      onrecord('init', '--from', 'rules.md', '--url', url);
      server = await startServer([path.join(installed, 'bin/onrecord.mjs'), 'serve'], env, port);

      const architect = await claim(browser, onrecord('invite', 'architect'));
      await invite(architect, { handle: 'ida', name: 'Ida', roles: ['clerk'] });
      await architect.goto('/constitution');
      await expect(architect.getByText('We lend ladders.')).toBeVisible();
      await expect(architect.locator('main')).toHaveCSS('font-family', /serif/);

      const key = onrecord('key');
      onrecord('mirror', 'mirror');
      expect(readFileSync(path.join(folder, 'mirror/constitution.md'), 'utf8')).toContain(
        'ladders',
      );
      for (const place of [url, 'mirror'])
        onrecord('verify', place, '--key', key, '--state', path.join(scratch, 'seen'));

      const example = { ...env, ONRECORD_DATA: path.join(folder, 'example') };
      expect(run(folder, example, 'npx', '--no', 'onrecord', 'init', '--example')).toContain(url);
      expect(filesUnder(installed), 'it writes nothing into its own folder').toEqual(shipped);
    } finally {
      await server?.stop();
      rmSync(scratch, { recursive: true, force: true });
    }
  });
}
