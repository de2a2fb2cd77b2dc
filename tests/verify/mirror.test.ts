import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { mirrorOf } from '../mirror/support';
import { addViews, chartered, faultIn, lastOfKind, readerOf } from './reader';

const stage = await chartered();
// More stubs than one page of their list holds.
for (let record = 0; record < 51; record++) await addViews(stage, 5);
const { folder } = await mirrorOf(stage.site);
const { index: edition } = await lastOfKind(stage, 'documents.published');

test('a mirror is verified in its folder, in full each time', async () => {
  const reader = await readerOf(stage);
  await reader.verify({ target: folder });
  const report = await reader.verify({ target: folder });
  expect(report.summary).toMatch(/^Verified/);
  expect(report.checked.join()).toMatch(/root is that of all \d+ entries.*that you saw before/);
  expect(report.notChecked.join()).toContain('when this mirror says that it was made');
  expect(reader.asked).toEqual([]);
});

test('a mirror is verified under a sub-path of a web server', async () => {
  const reader = await readerOf(stage);
  reader.before = (url) => {
    const file = path.join(folder, url.replace('/council/', '').replace(/\/$/, '/index.html'));
    reader.overlay.set(
      url,
      url.startsWith('/council/') && existsSync(file) ? readFileSync(file) : 404,
    );
  };
  expect((await reader.verify({ target: `${reader.url}/council/` })).summary).toMatch(/^Verified/);
  expect(reader.asked).toContainEqual(expect.stringMatching(/^\/council\/restricted\/page-/));
});

test.each([
  ['constitution.md', 'served', edition],
  ['constitution/index.html', 'served', edition],
  ['log/bodies/0', 'bodies', edition],
])('%s is named when it is edited or deleted', async (name, check, entry) => {
  const file = path.join(folder, name);
  const original = readFileSync(file, 'utf8');
  const fault = async () => faultIn(await (await readerOf(stage)).verify({ target: folder }));
  try {
    writeFileSync(file, original.replaceAll('ten crowns', 'two crowns'));
    expect(await fault()).toMatchObject({ check, entry });
    rmSync(file);
    expect(await fault()).toMatchObject({ check });
  } finally {
    writeFileSync(file, original);
  }
});

test('a mirror that is behind what the reader has seen is not accepted', async () => {
  const reader = await readerOf(stage);
  await addViews(stage, 1);
  await reader.verify();
  expect(faultIn(await reader.verify({ target: folder }))).toMatchObject({
    check: 'history',
    says: expect.stringMatching(/older mirror/),
  });
});
