import { writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliDecompressSync } from 'node:zlib';
import { packagePath } from '@/server/paths';
import { load, median, request } from './load';
import { startServer } from './processes';

const BROTLI = { 'accept-encoding': 'br' };
const ROUNDS = 5;

/** The bytes as they cross the wire. */
export async function download(port: number, path: string): Promise<Buffer> {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    get({ host: '127.0.0.1', port, path, headers: BROTLI }, resolve).on('error', reject),
  );
  if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}.`);
  return buffer(response);
}

/** The page and every file that it makes a browser fetch. */
async function weigh(port: number): Promise<number> {
  const page = await download(port, '/constitution');
  const tags =
    String(brotliDecompressSync(page)).match(/<(link rel="(stylesheet|icon)"|script|img)[^>]*>/g) ??
    [];
  const files = tags.flatMap((tag) => /(?:href|src)="([^"]+)"/.exec(tag)?.[1] ?? []);
  const bodies = await Promise.all(files.map((file) => download(port, file)));
  return [page, ...bodies].reduce((sum, { length }) => sum + length, 0);
}

/** The first answer is compressed quickly, and the best compression follows, one file at a time. */
export async function pageWeight(port: number) {
  const first = await weigh(port);
  for (let count = 0; count < 4; count++) await sleep(500).then(() => weigh(port));
  return { first, settled: await weigh(port) };
}

/** The site and the floor take turns, so that both meet the same machine. */
export async function pageRate(port: number, scratch: string) {
  const file = path.join(scratch, 'page.br');
  writeFileSync(file, await download(port, '/constitution'));
  const floor = await startServer([packagePath('dist/bench/floor.js'), file]);
  const page = request('/constitution', BROTLI);
  const rate = async (port: number) => (await load(port, 2, () => page)).perSecond;
  try {
    const rounds = [];
    for (let count = 0; count <= ROUNDS; count++)
      rounds.push({ floor: await rate(floor.port), site: await rate(port) });
    const warm = rounds.slice(1);
    return {
      floor: median(warm.map(({ floor }) => floor)),
      site: median(warm.map(({ site }) => site)),
      share: median(warm.map(({ floor, site }) => site / floor)),
    };
  } finally {
    await floor.stop();
  }
}
