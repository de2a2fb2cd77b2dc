// Asks the site's own routes for everything that a reader can reach, so that nothing can be in a
// mirror that is not on the public site.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { UNSEEN_KINDS } from '@/lib/log/entry';
import { TILE_WIDTH, tilePath, tilesFrom, type Tile } from '@/lib/log/tiles';
import { escapedXml } from '@/lib/sitemap';
import { fixedPaths, renderPage } from '../http/pages';
import { isForPrograms, routes } from '../http/routes';
import type { Site } from '../site/site';
import { isAsset, linkTo, NEEDS_SERVER, placeOf, type Place } from './layout';
import { needsServerPage, redirectPage, staticPage, type Linker, type Stamp } from './page';

export interface Crawling {
  /** Where the mirror will be served. */
  url: string;
  /** The folder of the stylesheet, the icon and the scripts. */
  publicFolder: string;
  progress?: (files: number) => void;
}

function* logPaths(size: number): Generator<string> {
  const levels: Tile['level'][] = ['entries'];
  for (let level = 0; size >= TILE_WIDTH ** level; level++) levels.push(level);
  for (const level of levels) {
    for (const tile of tilesFrom(level, 0, size)) {
      yield `/log/${tilePath(tile)}`;
      if (level === 'entries') yield `/log/bodies/${tile.index}`;
    }
  }
  yield '/log/checkpoint';
}

/** The entries that get a page and a proof. The others show nothing, and are in the tiles. */
async function seenEntries({ store }: Site): Promise<Set<number>> {
  const where = { kind: { notIn: UNSEEN_KINDS } };
  const rows = await store.reader.entry.findMany({ where, select: { index: true } });
  return new Set(rows.map(({ index }) => index));
}

async function stampOf(site: Site): Promise<Stamp> {
  const { zone, marker } = await site.ask('site.frame', {});
  return { asOf: site.now(), zone, staleAt: marker.stale ? null : marker.staleAt };
}

/** Writes a site that nobody is changing into the empty folder `into`, and returns the files. */
export async function crawl(site: Site, into: string, { url, publicFolder, progress }: Crawling) {
  const [stamp, seen, programs] = [await stampOf(site), await seenEntries(site), routes(site)];
  const running = { site, url, stylesheets: { site: '/assets/site.css', console: '' } };
  const fallback = { address: NEEDS_SERVER, file: `${NEEDS_SERVER.slice(1)}/index.html` };
  const wanted = new Map<string, Place>([[fallback.file, fallback]]);

  function want(address: URL): Place | null {
    const [, entry] = /^\/log\/entries\/(\d+)/.exec(address.pathname) ?? [];
    const place = entry && !seen.has(Number(entry)) ? null : placeOf(address);
    if (place && !wanted.has(place.file)) wanted.set(place.file, place);
    // An edition's bytes have a lasting address, though no page links to it while it is current.
    if (/\/v\/\d+$/.test(address.pathname)) want(new URL(`${address.pathname}.md`, address));
    return place;
  }

  const linkerFor =
    (from: Place): Linker =>
    (address) => {
      const target = new URL(address, `http://localhost${from.address}`);
      const place = want(target);
      const href = place
        ? linkTo(place.file, from.file) + target.hash
        : linkTo(fallback.file, from.file);
      return { href, held: place !== null };
    };

  /** A static host names a page by its folder, and would redirect from any other address. */
  function wholeAddress(address: string): string {
    const place = want(new URL(address, 'http://localhost'));
    return url + (place ? linkTo(place.file, 'index.html').slice(1) : address);
  }

  const relisted = (sitemap: string) =>
    sitemap.replace(/(?<=<loc>)[^<]+/g, (listed) =>
      escapedXml(wholeAddress(listed.slice(escapedXml(url).length))),
    );

  async function contentsOf(place: Place): Promise<string | Uint8Array | null> {
    const { address } = place;
    if (isAsset(address)) return readFileSync(path.join(publicFolder, address));
    const response = await (isForPrograms(address)
      ? programs.request(address)
      : renderPage(running, address));
    const link = linkerFor(place);
    if (place === fallback) return staticPage(needsServerPage(await response.text()), stamp, link);
    if (response.status >= 500) throw new Error(`${address} could not be rendered.`);
    const moved = response.headers.get('location');
    if (moved) return redirectPage(link(moved).href);
    // A document may link to something that is not there, as it would on the site.
    if (response.status !== 200) return null;
    if (address.startsWith('/sitemap')) return relisted(await response.text());
    return response.headers.get('content-type')?.startsWith('text/html')
      ? staticPage(await response.text(), stamp, link, (own) => wholeAddress(own.slice(url.length)))
      : new Uint8Array(await response.arrayBuffer());
  }

  for (const address of [...(await fixedPaths()), ...logPaths(site.head.size)])
    want(new URL(address, 'http://localhost'));
  const files: string[] = [];
  for (const place of wanted.values()) {
    const contents = await contentsOf(place);
    if (contents === null) continue;
    const file = path.join(into, place.file);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, contents);
    files.push(place.file);
    progress?.(files.length);
    // SQLite's driver never yields by itself, which would leave Ctrl-C unanswered.
    await setImmediate();
  }
  return files;
}
