import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tilePath } from '@/lib/log/tiles';
import { plantAll } from '../leaks/planter';
import { unescape } from '../support/crawl';
import { newExample } from '../support/site';
import { pageText, visit } from '../support/visit';
import { filesIn, mirrorOf } from './support';

const stage = await newExample();
const { site } = stage;
const { markers } = await plantAll(stage);
const BASE = 'https://pages.test/council/record';
const { folder } = await mirrorOf(site, undefined, { url: BASE });
const files = filesIn(folder);
const pages = [...files].filter(([name]) => name.endsWith('.html'));

test('the log and the published bytes are at the site’s own paths', async () => {
  const { size } = site.head;
  const last = { index: Math.floor((size - 1) / 256), width: size % 256 || 256 };
  const tiles = ['entries', 0].map((level) => `log/${tilePath({ level, ...last })}`);
  for (const name of [
    'constitution.md',
    'constitution/v/1.md',
    'log/checkpoint',
    `log/bodies/${last.index}`,
    ...tiles,
  ]) {
    const served = Buffer.from(await (await visit(site, `/${name}`)).arrayBuffer());
    expect(readFileSync(path.join(folder, name)).equals(served), name).toBe(true);
  }
});

test('under a sub-path, every link that works on the site leads to a file', async () => {
  expect(pages.length).toBeGreaterThan(50);
  const broken = pages.flatMap(([name, html]) =>
    [...html.matchAll(/<\w+ [^<>]*?(?:href|src)="([^"]+)"/g)].flatMap(([, href]) => {
      const { origin, pathname } = new URL(unescape(href), `${BASE}/${name}`);
      if (href.startsWith('http') || origin !== 'https://pages.test') return [];
      const file = decodeURIComponent(pathname)
        .replace('/council/record/', '')
        .replace(/(^|\/)$/, '$1index.html');
      return files.has(file) ? [] : `/${file.replace(/\/?index\.html$/, '')}`;
    }),
  );
  for (const address of new Set(broken))
    expect((await visit(site, address)).status, address).toBe(404);
});

test('it names its own address, and not the site’s', () => {
  expect(files.get('constitution/index.html')).toContain(
    `<link rel="canonical" href="${BASE}/constitution/">`,
  );
  expect(files.get('feed.xml')).toContain(`${BASE}/`);
  expect(files.get('feed.xml')).not.toContain('href="http://record.test');
});

test('every page says as of when, and none has a form that needs a server or a way to sign in', async () => {
  expect(await pageText(site, '/errata')).toMatch(/<form.*Sign in/s);
  for (const [name, html] of pages.filter(([, html]) => html.includes('<main'))) {
    expect(html, name).toContain(
      'datetime="2030-01-01T00:00:00Z">1 January 2030, 00:00 UTC</time>',
    );
    expect(html, name).not.toMatch(/<form(?![^>]*data-static)|>Sign in</);
  }
});

test('nothing that is not public is in it', async () => {
  const everything = [...files.values()].join().toLowerCase();
  expect(markers.filter(({ word }) => everything.includes(word))).toEqual([]);
  const hidden = await site.store.reader.body.findMany({
    where: { audience: { not: 'public' }, salt: { not: null } },
  });
  expect(
    hidden.filter(({ salt }) =>
      everything.includes(Buffer.from(salt).toString('base64url').toLowerCase()),
    ),
  ).toEqual([]);
  expect(everything).not.toContain(site.secrets.sessionKey.toLowerCase());
});
