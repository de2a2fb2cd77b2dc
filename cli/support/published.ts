import { statSync } from 'node:fs';
import path from 'node:path';
import { Option } from 'commander';
import { refuse } from '@/lib/refusal';
import { MEGABYTE } from '@/lib/schema';
import { readUserFile } from './read-file';

export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export const publishedOption = () =>
  new Option(
    '--published <where>',
    'a checkpoint that readers may hold: its file, a mirror’s folder, or the address of the site or a mirror (repeatable)',
  ).argParser(collect);

async function fetchCheckpoint(address: string): Promise<string> {
  const url = `${address.replace(/\/(log(\/checkpoint)?\/?)?$/, '')}/log/checkpoint`;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(30_000) });
    if (!response.ok) throw new Error(`it answered ${response.status}`);
    return await response.text();
  } catch (error) {
    const why =
      error instanceof Error ? (error.cause instanceof Error ? error.cause : error).message : '';
    throw refuse(
      'published.unreachable',
      `${url} could not be read: ${why}.`,
      'Check the address, or give a saved checkpoint.',
    );
  }
}

function readCheckpoint(place: string): string {
  const isMirror = statSync(place, { throwIfNoEntry: false })?.isDirectory();
  return readUserFile(isMirror ? path.join(place, 'log/checkpoint') : place, MEGABYTE);
}

export async function readPublished(places: string[] = []) {
  const { knownFrom } = await import('@/server/anchor/anchor');
  const next = 'Give a copy of the site’s /log/checkpoint.';
  return Promise.all(
    places.map(async (place) =>
      knownFrom(
        /^https?:\/\//i.test(place) ? await fetchCheckpoint(place) : readCheckpoint(place),
        place,
        next,
      ),
    ),
  );
}
