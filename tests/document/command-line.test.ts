import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';

const CLI = path.resolve(import.meta.dirname, '../../dist/server/cli.js');
const cwd = mkdtempSync(path.join(tmpdir(), 'onrecord-check-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const env = { ...process.env, ONRECORD_DATA: 'data', DATABASE_URL: '' };
const onrecord = (...args) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, env, encoding: 'utf8' });
const write = (name, content) => writeFileSync(path.join(cwd, name), content);

const WARDEN = 'The warden\n\nThe users elect a warden. See Article 1 and Article 7.\n';
write('old.md', `## Article 1. ${WARDEN}`);
write(
  'new.md',
  `# Harbour Charter\n\n## Article 1. Storms\n\nThe gate shuts.\n\n## Article 2. ${WARDEN}`,
);
write('bad.mdx', '# Title\n\n{process.exit()}\n');
write('latin.md', Buffer.from('## Gebühren\n', 'latin1'));

test('check says which clause was which, and what is not a link', () => {
  const { status, stdout } = onrecord('check', 'new.md', '--against', 'old.md', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    clauses: [
      { anchor: 'harbour-charter', title: 'Harbour Charter', was: null },
      { anchor: 'article-1', title: 'Article 1. Storms', was: null },
      { anchor: 'article-2', title: 'Article 2. The warden', was: 'article-1' },
    ],
    references: [
      { text: 'Article 1', anchor: 'article-1' },
      { text: 'Article 7', anchor: null },
    ],
    warnings: ['Line 9: "Article 7" names nothing in this document, so it is not a link.'],
  });
  expect(onrecord('check', 'new.md', '--against', 'old.md').stdout).toContain(
    '#article-2 was #article-1',
  );
});

test('check refuses with the cause', () => {
  expect(onrecord('check', 'bad.mdx')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Line 3'),
  });
  expect(onrecord('check', 'latin.md')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--encoding'),
  });
  expect(onrecord('check', 'latin.md', '--encoding', 'latin1', '--json').stdout).toContain(
    '"gebühren"',
  );
  expect(onrecord('check').status).toBe(2);
});

test('init leaves nothing behind a refused file, and names a site after its document', () => {
  expect(onrecord('init', '--from', 'new.md', '--from', 'bad.mdx')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/bad\.mdx.*Line 3/),
  });
  const data = path.join(cwd, 'data');
  expect(existsSync(data) ? readdirSync(data) : []).toEqual([]);
  expect(onrecord('init', '--from', 'new.md')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Created Harbour Charter.'),
  });
});
