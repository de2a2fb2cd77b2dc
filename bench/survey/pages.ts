// Finds the public pages and the console's screens from their route files, links and forms.
import { readdirSync } from 'node:fs';
import { routerOf } from '@/app/(public)/_kit/router';
import { bodiesPath, CHECKPOINT_PATH } from '@/lib/log/paths';
import { type Tile, tilePath, tilesFrom } from '@/lib/log/tiles';
import { packagePath } from '@/server/paths';
import { deepCursors, isSearchField, pastDays, SEARCHES } from './inputs';
import type { Served } from './served';
import { sortOf } from './targets';
import { add, bytesOf, type Probes, spread } from './timing';
import { unlinkedPaths } from './unlinked';

/** How many pages of one row are read for their links. Of a filter's, one is enough. */
const readOf = (row: string) => (row.includes('[') && !row.includes('?') ? 2 : 1);

const files = readdirSync(packagePath('app'), { recursive: true, encoding: 'utf8' })
  .map((file) => `/${file.replaceAll('\\', '/')}`)
  .filter((file) => /^\/(\(public\)|console)\/(.*\/)?(route|page)\.tsx?$/.test(file))
  .map((file) => file.replace(/\/\(\w+\)/g, '').replace(/page\.tsx$/, 'route.tsx'))
  .filter((file) => !file.includes('[...unknown]') && !file.includes('/_'));
const router = routerOf(Object.fromEntries(files.map((file) => [file, () => Promise.resolve({})])));

const areaOf = (path: string) => (path.startsWith('/console') ? 'console' : 'page');

/** The routes that no timed row stands for. */
export function untimedRoutes(names: string[]): string[] {
  const timed = new Set(names.map((name) => router.routeOf(name.split(/[ ?]/)[1] ?? '')?.name));
  return router.routes.flatMap(({ name }) => (timed.has(name) ? [] : `${areaOf(name)} ${name}`));
}

/** A route with the names of its filters. A route that takes any path is split by the path's form. */
function rowOf(url: URL): string | null {
  const route = router.routeOf(url.pathname)?.name;
  if (!route) return null;
  const path = route.includes('[...')
    ? url.pathname.replace(/(?<=\/clause\/).*/, 'ANCHOR').replace(/\d+/g, 'N')
    : route + (/\.[a-z-]+$/.exec(route.endsWith(']') ? url.pathname : '')?.[0] ?? '');
  const filters = [...new Set(url.searchParams.keys())].sort().join('&');
  return `${areaOf(path)} ${path}${filters && `?${filters}`}`;
}

const attribute = (tag: string, name: string) =>
  new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1]?.replaceAll('&amp;', '&');

/** What each field of a page's GET forms would ask for, one field at a time. */
function* filtersIn(html: string, path: string): Generator<string> {
  for (const [, tag = '', fields = ''] of html.matchAll(/(<form[^>]*>)(.*?)<\/form>/gs)) {
    if (/method="post"|action="javascript/i.test(tag)) continue;
    for (const [field] of fields.matchAll(/<select.*?<\/select>|<input[^>]*>/gs)) {
      const name = attribute(field, 'name') ?? '';
      const options = [...field.matchAll(/<option value="([^"]+)"/g)].map(([, value]) => value);
      const dates = attribute(field, 'type') === 'date' ? pastDays() : [];
      for (const value of isSearchField(name) ? SEARCHES : [...spread(options), ...dates])
        yield `${attribute(tag, 'action') ?? path}?${name}=${encodeURIComponent(value ?? '')}`;
    }
  }
}

function* linksIn(html: string, page: URL): Generator<URL> {
  const links = [...html.matchAll(/<a [^>]*>/g)].flatMap(([tag]) => attribute(tag, 'href') ?? []);
  for (const link of [...links, ...filtersIn(html, page.pathname)]) {
    // The site's own address has no port, and some links spell it out.
    const url = new URL(link.replace(/^http:\/\/localhost(?=\/)/, ''), page);
    if (url.origin !== page.origin) continue;
    const second = Number(url.searchParams.get('cursor'));
    if (!second) yield url;
    for (const cursor of second ? deepCursors(second) : []) {
      url.searchParams.set('cursor', String(cursor));
      yield new URL(url);
    }
  }
}

let asked = 0;
/** The page cache goes by the whole address, so it has never seen this one. */
export const uncached = (path: string) => `${path}${path.includes('?') ? '&' : '?'}_=${asked++}`;

async function crawl(served: Served, probes: Probes, area: string, handle = ''): Promise<void> {
  const headers = { cookie: served.cookies.get(handle) ?? '' };
  const fixed = router.routes.flatMap(({ name }) => (name.includes('[') ? [] : name));
  const queue = [...fixed, ...(await unlinkedPaths(served))].map(
    (path) => new URL(path, served.url),
  );
  const [seen, read] = [new Set<string>(), new Map<string, number>()];
  for (const url of queue) {
    const [path, name] = [url.pathname + url.search, rowOf(url)];
    if (!name || areaOf(path) !== area || seen.has(path)) continue;
    // Filters are tried one at a time, each also on its later pages.
    if ([...url.searchParams.keys()].filter((key) => key !== 'cursor').length > 1) continue;
    seen.add(path);
    const times = read.get(name) ?? 0;
    // A filter is timed for the first person who is offered it.
    if (times === 0 && url.search && probes.has(name)) continue;
    if (times < readOf(name) && sortOf(name) !== 'whole') {
      const answer = await served.request(path, { headers });
      if (bytesOf(path, answer) === null) continue;
      read.set(name, times + 1);
      for (const link of linksIn(answer.text, url)) queue.push(link);
    }
    const input = `${path}${handle && ` as ${handle}`}`;
    const address = () => (handle ? path : uncached(path));
    add(probes, name, {
      input,
      send: async () => bytesOf(input, await served.request(address(), { headers })),
    });
  }
}

export async function publicPages(served: Served): Promise<Probes> {
  const probes: Probes = new Map();
  await crawl(served, probes, 'page');
  const { size } = served.site.head;
  const tiles = (level: Tile['level']) => spread([...tilesFrom(level, 0, size)]);
  const others = {
    '/healthz': ['/healthz'],
    [CHECKPOINT_PATH]: [CHECKPOINT_PATH],
    '/log/tile/0/N': tiles(0).map((tile) => `/log/${tilePath(tile)}`),
    '/log/tile/entries/N': tiles('entries').map((tile) => `/log/${tilePath(tile)}`),
    '/log/bodies/N': tiles(0).map(({ index }) => bodiesPath(index)),
  };
  for (const [name, paths] of Object.entries(others)) {
    for (const input of paths) {
      const send = async () => bytesOf(input, await served.request(uncached(input)));
      add(probes, `file ${name}`, { input, send });
    }
  }
  return probes;
}

export async function consoleScreens(served: Served): Promise<Probes> {
  const probes: Probes = new Map();
  for (const handle of served.cookies.keys()) await crawl(served, probes, 'console', handle);
  return probes;
}
