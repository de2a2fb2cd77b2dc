// It needs the built console, so tests/browser/hostile.spec.ts runs it.
import { expect, test } from 'vitest';
import { cookieFor } from '@/bench/cookie';
import { startServer } from '@/bench/processes';
import { packagePath } from '@/server/paths';
import { crawl } from '../support/crawl';
import { atEnd } from '../support/site';
import { shapeOf } from '../support/shapes';
import { SIGN } from './mixing';
import { escapesIn } from './readers';
import { hostileSite } from './site';

const { site, location } = await hostileSite();
const server = await startServer([packagePath('dist/server/cli.js'), 'serve'], {
  ONRECORD_DATA: location.folder,
  DATABASE_URL: location.databaseUrl ?? '',
  NODE_ENV: 'production',
});
atEnd(server.stop);

/** What one role has seen, another is shown once more, since its forms differ. */
const seen = new Set();

test.each([
  ['architect', 60],
  ['clerk', 35],
  ['verifier', 15],
  ['member', 20],
  ['participant', 5],
])('hostile text stays text in the console of the %s', async (handle, least) => {
  const headers = { cookie: await cookieFor(site, handle) };
  const shapes = new Set();
  function follows(path) {
    if (!path.startsWith('/console') || path.includes('mirror/download')) return false;
    const isNew = !seen.has(path) || !shapes.has(shapeOf(path));
    seen.add(path);
    shapes.add(shapeOf(path));
    return isNew;
  }
  const get = (path) =>
    fetch(`http://127.0.0.1:${server.port}${path}`, { headers, redirect: 'manual' });
  const pages = [...(await crawl(get, ['/console'], follows))];
  const escapes = pages.flatMap(([path, page]) =>
    escapesIn(page).map((what) => `${path}: ${what}`),
  );
  expect(escapes).toEqual([]);
  const showing = pages.filter(([, { status, text }]) => status === 200 && text.includes(SIGN));
  expect(new Set(showing.map(([path]) => shapeOf(path))).size).toBeGreaterThan(least);
});
