import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { emptyLocation, newSite } from '../support/site';

const CLI = path.resolve(import.meta.dirname, '../../dist/server/cli.js');

function importer({ folder, databaseUrl }, data = folder) {
  const file = path.join(folder, 'gate.csv');
  writeFileSync(file, Buffer.from('Name;Vote\r\nZo\xEB;Aye\r\nBen;Paired\r\n', 'latin1'));
  const env = { ...process.env, ONRECORD_DATA: data, DATABASE_URL: databaseUrl ?? '' };
  return (...options) =>
    spawnSync(process.execPath, [CLI, 'votes', 'import', file, ...options], {
      env,
      encoding: 'utf8',
    });
}

const LATIN = ['--encoding', 'windows-1252'];

test('a dry run needs no site, and makes none', async () => {
  const location = await emptyLocation();
  const data = path.join(location.folder, 'data');
  const run = importer(location, data);
  expect(run('--dry-run')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--encoding'),
  });
  const { status, stdout } = run('--dry-run', '--json', ...LATIN);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    items: [{ title: 'gate', count: { approve: 1, reject: 0 }, unread: 1 }],
    members: ['Zoë', 'Ben'],
    questions: [{ id: 'word:paired' }],
    warnings: expect.arrayContaining([expect.stringContaining('"Paired"')]),
  });
  expect(existsSync(data)).toBe(false);
});

test('an import stops at an open question, and goes in once it is mapped', async () => {
  const { site, location } = await newSite();
  const run = importer(location);
  expect(run(...LATIN)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('word:paired='),
  });
  expect(
    run(...LATIN, '--map', 'word:paired=absent', '--title', 'The gate', '--kind', 'design').status,
  ).toBe(0);
  expect((await site.ask('votes.list', {})).items).toMatchObject([
    { title: { text: 'The gate' }, kind: 'design' },
  ]);
});
