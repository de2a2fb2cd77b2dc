import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parseVerifierKey } from '@/lib/log/note';
import { packagePath } from '@/server/paths';
import { openSite } from '@/server/site/open';
import { atEnd, emptyLocation } from '../support/site';
import { visit } from '../support/visit';

const CHARTER =
  '\uFEFF# The Allotment Charter\r\n\r\n## Article 1. Plots\r\n\r\n1. Each member has one.\r\n';

async function setUp(source = CHARTER) {
  const { folder: home, databaseUrl } = await emptyLocation();
  const folder = path.join(home, 'a folder with spaces, #hashes and 100%');
  writeFileSync(path.join(home, 'charter.md'), source);
  function onrecord(args, variables = {}) {
    const env = {
      ...process.env,
      ONRECORD_DATA: folder,
      DATABASE_URL: databaseUrl ?? '',
      ...variables,
    };
    return spawnSync(process.execPath, [packagePath('dist/server/cli.js'), ...args.split(' ')], {
      cwd: home,
      env,
      encoding: 'utf8',
    });
  }
  return { onrecord, home, location: { folder, databaseUrl } };
}

test('init makes a site from a Windows file, and invite, token and key print one line each', async () => {
  const { onrecord, location } = await setUp();
  const link = /^https:\/\/charter\.test\/console\/welcome\/[\w-]{43}\n$/;
  expect(onrecord('init --from charter.md --url https://charter.test/')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(link),
  });
  expect(onrecord('init --example')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('never overwritten'),
  });
  expect(onrecord('invite architect').stdout).toMatch(link);
  expect(onrecord('invite nobody')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('"nobody"'),
  });
  expect(parseVerifierKey(onrecord('key').stdout.slice(0, -1)).name).toBe('charter.test/log');
  const token = onrecord('token architect').stdout.slice(0, -1);

  const site = await openSite(location);
  atEnd(() => site.close());
  expect(await site.ask('accounts.me', {}, { token })).toMatchObject({ handle: 'architect' });
  expect(await site.store.reader.entry.count({ where: { kind: 'pass.issued' } })).toBe(3);
  expect(Buffer.from(await (await visit(site, '/constitution.md')).arrayBuffer())).toEqual(
    Buffer.from(CHARTER),
  );
  if (process.platform === 'win32') return;
  for (const name of readdirSync(location.folder)) {
    expect(statSync(path.join(location.folder, name)).mode & 0o077, name).toBe(0);
  }
});

test.each([
  ['init', {}, 2, '--from'],
  ['init --from charter.md --example', {}, 2, 'cannot be used with'],
  ['frobnicate', {}, 2, 'unknown command'],
  ['init --from missing.md', {}, 1, 'missing.md'],
  ['init --from charter.md --url charter.test', {}, 1, 'https://'],
  ['init --from charter.md --zone Mars/Olympus', {}, 1, 'time zone'],
  ['serve', {}, 1, 'onrecord init'],
  ['serve', { PORT: 'eighty' }, 1, 'PORT must be'],
  ['key', { DATABASE_URL: 'mysql://db' }, 1, 'DATABASE_URL must'],
])(
  '"%s" with %o exits %i, names the cause and makes no site',
  async (args, variables, status, cause) => {
    const { onrecord, location } = await setUp();
    expect(onrecord(args, variables)).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
    mkdirSync(location.folder, { recursive: true });
    expect(readdirSync(location.folder)).toEqual([]);
  },
);
