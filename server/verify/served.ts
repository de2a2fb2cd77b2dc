// Holds what a site serves against what the product itself makes of the public log.
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault } from '@/lib/verify/fault';
import { readPage, whereTheyPart, wordsOf } from '@/lib/verify/page-words';
import { GENERATOR } from '@/lib/version';
import { placeOf } from '../mirror/layout';
import type { Site } from '../site/site';
import { digestOf, expectedAt, MAIN_PATHS, planPages, type Mirror } from './expected';
import { inOrder, type Source } from './source';

export interface Serving {
  source: Source;
  mirror: Mirror | null;
  pauseMs: number;
  /** The digest of each address that was found right before. It is kept up to date. */
  known: Map<string, string>;
  progress(done: number, of: number): void;
}

function contentOf(bytes: Buffer | null, isPage: boolean) {
  if (!bytes || !isPage) return { content: bytes?.toString() ?? null, generator: null };
  const { words, generator } = readPage(bytes.toString());
  return { content: words.join(' '), generator };
}

function difference(served: string | null, right: string | null): string {
  if (served === null) return 'It is not served at all.';
  if (right === null) return 'It is still served, though it was withdrawn.';
  // JSON and CSV may have no spaces to part their words.
  const words = (text: string) => wordsOf(text.replaceAll(',"', ', "'));
  return whereTheyPart(words(served), words(right)) ?? 'Its spaces or line ends differ.';
}

/** A mirror has a folder for each page, also for one whose address has a query. */
function inMirror(path: string): string {
  const place = placeOf(new URL(path, 'http://localhost'));
  return place ? `/${place.file.replace(/index\.html$/, '')}` : path;
}

export async function checkServing(replica: Site, serving: Serving) {
  const { source, mirror, known, pauseMs, progress } = serving;
  // Each is asked for as soon as it is made, so that the site works on it meanwhile.
  async function* due() {
    for await (const page of planPages(replica, mirror, progress))
      if (MAIN_PATHS.includes(page.path) || known.get(page.path) !== page.digest) yield page;
  }
  const get = (path: string) => source.get(mirror ? inMirror(path) : path);
  const found = { compared: 0, passedOver: 0, generator: null as string | null };

  for await (const [right, bytes] of inOrder(due(), ({ path }) => get(path))) {
    const { path, isPage, entry, digest } = right;
    const { content, generator } = contentOf(bytes, isPage);
    if (digestOf(content) !== digest) {
      if (generator?.startsWith('On Record ') && generator !== GENERATOR) {
        found.generator = generator;
        found.passedOver += 1;
        continue;
      }
      // A page may lag a moment behind the checkpoint, and a deadline may just have passed.
      if (!source.isFolder) await sleep(pauseMs);
      const served = contentOf(await get(path), isPage).content;
      const expected = (await expectedAt(replica, mirror, path))?.content ?? null;
      if (served !== expected) {
        const from = entry === null ? 'the log yields' : `the log yields for entry ${entry}`;
        throw new Fault(
          'served',
          entry,
          `${path} is not what ${from}. ${difference(served, expected)}`,
        );
      }
    }
    known.set(path, digest);
    found.compared += 1;
  }
  return found;
}
