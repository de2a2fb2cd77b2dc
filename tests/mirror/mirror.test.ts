import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { startNewOrigin } from '@/server/keys/rotate';
import { linkTo, placeOf } from '@/server/mirror/layout';
import { newFolder, opened, restoredFrom, savedCopy } from '../support/host';
import { newSite, refusal } from '../support/site';
import { filesIn, mirrorOf } from './support';

const documents = [
  { source: '# Charter\n\n## Article 1\n\nThe key lies under the quince tree.\n' },
];
const restrict = ({ site, cast }, title) =>
  site.run('restricted.create', { title, reason: 'A reason', details: 'Details' }, cast.architect);
const holding = (folder, words) =>
  [...filesIn(folder)].filter(([, text]) => text.includes(words)).map(([name]) => name);

async function withdrawEdition({ site, cast }) {
  const { sourceBody } = await site.store.reader.edition.findFirst();
  await site.run(
    'withdrawals.withdraw',
    { texts: [sourceBody], reason: 'It tells too much' },
    cast.architect,
  );
}

describe('addresses', () => {
  const fileOf = (address) => placeOf(new URL(address, 'http://site.test'))?.file ?? null;

  test.each([
    ['/', 'index.html'],
    ['/votes/', 'votes/index.html'],
    ['/constitution.md', 'constitution.md'],
    ['/constitution/compare/2...3', 'constitution/compare/2...3/index.html'],
    ['/log/tile/0/x001/234.p/5', 'log/tile/0/x001/234.p/5'],
    ['/assets/site.css?v=1', 'assets/site.css'],
    ['/errata?state=', 'errata/index.html'],
    ['/caf%C3%A9', 'café/index.html'],
  ])('%s is kept as %s', (address, file) => expect(fileOf(address)).toBe(file));

  test.each([
    '/console',
    '/search?q=a',
    '/errata/report?clause=a',
    '/votes?kind=a&member=b',
    '/log?topic=views',
    '/a%2F..%2F..%2Fb',
    '/a%5Cb',
    '/c:',
    '/%E0',
  ])('%s is left out', (address) => expect(fileOf(address)).toBeNull());

  test('a page of a list has one place, whatever the order of its query', () => {
    expect(fileOf('/votes?cursor=5&kind=a')).toBe(fileOf('/votes?kind=a&cursor=5'));
    expect(fileOf('/votes?cursor=5')).not.toBe(fileOf('/votes?cursor=6'));
    expect(linkTo('a#b/index.html', 'votes/3/index.html')).toBe('../../a%23b/');
  });
});

test('a paged list is whole, and views get no pages', async () => {
  const stage = await newSite();
  const [{ id }] = await Promise.all(
    Array.from({ length: 105 }, (_, at) => restrict(stage, `Record ${at}.`)),
  );
  await stage.site.run('restricted.view', { id, purpose: 'To read' }, stage.cast.architect);
  const files = filesIn((await mirrorOf(stage.site)).folder);
  const titles = new Set();
  for (let page = 'restricted/'; page;) {
    const html = files.get(`${page}index.html`);
    for (const [title] of html.matchAll(/Record \d+\./g)) titles.add(title);
    const [, next] = /href="([^"]+)" rel="next"/.exec(html) ?? [];
    page = next && path.posix.join(page, next);
  }
  expect(titles.size).toBe(105);
  expect(files.has(`log/entries/${stage.site.head.size - 1}/index.html`)).toBe(false);
});

describe('a second run', () => {
  test('drops what was withdrawn, and touches no file that is not its own', async () => {
    const stage = await newSite({ documents });
    const folder = newFolder();
    mkdirSync(path.join(folder, '.git'));
    const first = await mirrorOf(stage.site, folder);
    expect(holding(folder, 'quince')).toEqual(
      expect.arrayContaining(['constitution.md', 'constitution/index.html', 'log/bodies/0']),
    );
    writeFileSync(path.join(folder, 'CNAME'), 'record.test');
    writeFileSync(path.join(folder, 'constitution/v/notes.txt'), 'Ours');
    const { ino } = statSync(path.join(folder, 'icon.svg'));

    await withdrawEdition(stage);
    expect((await mirrorOf(stage.site, folder)).removed).toBeGreaterThan(0);
    expect(holding(folder, 'quince')).toEqual([]);
    const files = filesIn(folder);
    expect([
      files.get('CNAME'),
      files.get('constitution/v/notes.txt'),
      files.has('constitution.md'),
    ]).toEqual(['record.test', 'Ours', false]);
    expect(files.has(`log/tile/0/000.p/${first.size}`)).toBe(true);
    expect(statSync(path.join(folder, 'icon.svg')).ino).toBe(ino);
  });

  test('refuses a folder that is not this site’s mirror, and writes nothing', async () => {
    const stage = await newSite();
    const refusedIn = async (folder) => {
      const before = filesIn(folder);
      const { rule } = await refusal(mirrorOf(stage.site, folder));
      expect(filesIn(folder)).toEqual(before);
      return rule;
    };
    const home = newFolder();
    writeFileSync(path.join(home, 'index.html'), 'Somebody’s home page');
    expect(await refusedIn(home)).toBe('mirror.folder');
    expect(
      await refusedIn((await mirrorOf((await newSite({ url: 'http://other.test' })).site)).folder),
    ).toBe('origin.other');

    const { folder } = await mirrorOf(stage.site);
    mkdirSync(path.join(folder, 'restricted/1'));
    writeFileSync(path.join(folder, 'restricted/1/index.html'), 'Ours');
    await restrict(stage, 'First');
    expect(await refusedIn(folder)).toBe('mirror.folder');
  });

  test('removes nothing outside the folder, whatever its list says', async () => {
    const [{ site }, above] = [await newSite(), newFolder()];
    const { folder } = await mirrorOf(site, path.join(above, 'mirror'));
    writeFileSync(path.join(above, 'precious'), '');
    const manifest = JSON.parse(readFileSync(path.join(folder, 'mirror.json'), 'utf8'));
    writeFileSync(
      path.join(folder, 'mirror.json'),
      JSON.stringify({ ...manifest, files: [...manifest.files, '../precious'] }),
    );
    expect((await refusal(mirrorOf(site, folder))).rule).toBe('mirror.folder');
    expect(existsSync(path.join(above, 'precious'))).toBe(true);
  });

  test('from an older backup is refused, until a new origin cites the mirror’s checkpoint', async () => {
    const stage = await newSite();
    const location = await restoredFrom(await savedCopy(stage.site));
    await restrict(stage, 'Lost');
    const { folder } = await mirrorOf(stage.site);
    const site = await opened(location, stage.clock);
    expect((await refusal(mirrorOf(site, folder))).rule).toBe('mirror.ahead');
    await startNewOrigin(location, []);
    expect((await mirrorOf(site, folder)).origin).toMatch(/^record\.test\/log\/\w{8}$/);
    expect(holding(folder, 'Lost')).toEqual([]);
  });
});

test('the architect is reminded when the mirror is behind, and told when it shows what was withdrawn', async () => {
  const stage = await newSite({ documents });
  const { site, cast } = stage;
  const reminders = async (caller = cast.architect) =>
    (await site.ask('site.tasks', {}, caller))
      .filter(({ path }) => path === '/console/mirror')
      .map(({ label }) => label);
  const { id } = await restrict(stage, 'First');
  expect(await reminders()).toEqual([]);

  const { size } = site.head;
  await site.run('mirror.record', { size }, 'host');
  expect(site.head.size).toBe(size);
  await site.run('restricted.view', { id, purpose: 'To read' }, cast.architect);
  await savedCopy(site);
  expect(await reminders()).toEqual([]);

  await restrict(stage, 'Second');
  expect([await reminders(), await reminders(cast.clerk)]).toEqual([
    [expect.stringMatching(/behind/)],
    [],
  ]);
  await withdrawEdition(stage);
  expect(await reminders()).toEqual([expect.stringMatching(/withdrawn/)]);
  await site.run('mirror.forget', {}, cast.architect);
  expect(await reminders()).toEqual([]);
});

test('its address may have a path, and is remembered', async () => {
  const { site, cast } = await newSite();
  for (const url of [
    'pages.test',
    'ftp://pages.test',
    'https://pages.test/?a',
    'https://me:secret@pages.test',
  ])
    expect(
      (await refusal(site.run('mirror.place', { url }, cast.architect))).status,
    ).toBeGreaterThan(400);
  await site.run('mirror.place', { url: 'https://Pages.test/our record/' }, cast.architect);
  expect((await mirrorOf(site)).url).toBe('https://pages.test/our%20record');
});
