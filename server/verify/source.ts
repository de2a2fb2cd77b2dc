import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MEGABYTE } from '@/lib/schema';
import { Unreachable } from '@/lib/verify/fault';

/** A site or a mirror folder. */
export interface Source {
  name: string;
  isFolder: boolean;
  /** Null if it says that there is nothing at that path. Throws `Unreachable` if it does not say. */
  get(path: string): Promise<Buffer | null>;
}

const ATTEMPTS = 3;
const TIMEOUT_MS = 60_000;
/** So that a site cannot fill the reader's memory with one endless answer. */
const MOST_BYTES = 256 * MEGABYTE;

async function download(url: string, signal: AbortSignal): Promise<Buffer | null> {
  const response = await fetch(url, {
    // Brotli would have the site spend its best compression on thousands of files read once.
    headers: { 'accept-encoding': 'gzip', 'cache-control': 'no-cache' },
    signal,
  });
  if (!response.ok) {
    await response.body?.cancel();
    if ([404, 410].includes(response.status)) return null;
    throw new Error(`it answered with status ${response.status}`);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > MOST_BYTES) throw new Error('its answer is over 256 MB');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function siteAt(address: string, pauseMs: number): Source {
  const { origin, pathname } = new URL(address);
  const name = origin + pathname.replace(/\/$/, '');
  return {
    name,
    isFolder: false,
    async get(path) {
      for (let attempt = 1; ; attempt++) {
        // AbortSignal.timeout would keep every finished request in memory until its time was up.
        const limit = new AbortController();
        const timer = setTimeout(
          () => limit.abort(new Error('it took over a minute to answer')),
          TIMEOUT_MS,
        );
        try {
          return await download(name + path, limit.signal);
        } catch (error) {
          const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
          const why = cause?.message || cause?.code || message;
          if (attempt === ATTEMPTS) throw new Unreachable(`${name}${path}: ${why}.`);
          await sleep(pauseMs * attempt);
        } finally {
          clearTimeout(timer);
        }
      }
    },
  };
}

function folderAt(folder: string): Source {
  return {
    name: path.resolve(folder),
    isFolder: true,
    async get(address) {
      const file = path.join(folder, address);
      try {
        return await readFile(
          (await stat(file)).isDirectory() ? path.join(file, 'index.html') : file,
        );
      } catch (error) {
        const { code = '', message } = error as NodeJS.ErrnoException;
        if (['ENOENT', 'ENOTDIR'].includes(code)) return null;
        throw new Unreachable(`${message}.`);
      }
    },
  };
}

export const isAddress = (target: string) => /^https?:\/\//i.test(target);

export const sourceAt = (target: string, pauseMs: number) =>
  isAddress(target) ? siteAt(target, pauseMs) : folderAt(target);

const AT_ONCE = 6;

/** Gives the results in order, while the next few are already on their way. */
export async function* inOrder<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  load: (item: Item) => Promise<Result>,
): AsyncGenerator<[Item, Result]> {
  const coming: Promise<[Item, Result]>[] = [];
  for await (const item of items) {
    const loading = load(item).then((result): [Item, Result] => [item, result]);
    // It is thrown in its turn, or not at all if the caller has stopped by then.
    loading.catch(() => undefined);
    coming.push(loading);
    if (coming.length === AT_ONCE) yield* coming.splice(0, 1);
  }
  yield* coming;
}
