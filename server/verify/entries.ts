// Reads every entry into a root, and finds the one to blame when that is not the signed root.
import { base64 } from '@scure/base';
import { Frontier, rootOf, sameHash, splitHashes, type Hash, type Tree } from '@/lib/log/merkle';
import {
  bundleOf,
  decodeBundle,
  tilePath,
  TILE_WIDTH,
  tilesFrom,
  widthAt,
  type Tile,
} from '@/lib/log/tiles';
import { ROTATION_KIND } from '@/lib/log/rotation';
import { firstDifference, printOf } from '@/lib/verify/blame';
import { Fault } from '@/lib/verify/fault';
import { readEntry, type Shown } from '@/lib/verify/read-entry';
import { quickLeafHash, quickNodeHash } from '../log/hashing';
import { listedBodies } from './bodies';
import { inOrder, type Source } from './source';

/** What is kept of the entries read so far. It grows with the public ones alone, but for `prints`. */
export interface ReadLog {
  tree: Frontier;
  time: number;
  shown: Shown[];
  prints: Int32Array;
}

export const emptyLog = (): ReadLog => ({
  tree: new Frontier(),
  time: 0,
  shown: [],
  prints: new Int32Array(),
});

/** Keeps room to grow into, and leaves `prints` itself as it was. */
function extended(prints: Int32Array, more: number[]): Int32Array {
  const length = prints.length + more.length;
  let room = new Int32Array(prints.buffer);
  if (room.length < length) (room = new Int32Array(length * 2)).set(prints);
  room.set(more, prints.length);
  return room.subarray(0, length);
}

/** A partial tile may have been deleted once the full one was there. */
async function getTile(source: Source, tile: Tile): Promise<Buffer | null> {
  const bytes = await source.get(`/log/${tilePath(tile)}`);
  if (bytes || tile.width === TILE_WIDTH) return bytes;
  return source.get(`/log/${tilePath({ ...tile, width: TILE_WIDTH })}`);
}

async function getBundle(source: Source, tile: Tile): Promise<Uint8Array[]> {
  const bytes = await getTile(source, tile);
  return bytes ? decodeBundle(bytes, { lenient: true }).slice(0, tile.width) : [];
}

async function getHashes(source: Source, tile: Tile): Promise<Hash[]> {
  return splitHashes((await getTile(source, tile)) ?? new Uint8Array()).slice(0, tile.width);
}

/**
 * Adds entries to `log` until it has `size`, or the source has no more. Returns the first that is
 * ill-formed, which matters only if the root holds, and the root that the log had at size `mark`.
 */
export async function readEntries(
  source: Source,
  log: ReadLog,
  size: number,
  mark: number,
  progress: (done: number) => void,
) {
  const { tree } = log;
  let illFormed: Fault | undefined;
  let marked = tree.size === mark ? tree.root() : null;
  const tiles = tilesFrom('entries', tree.size, size);
  for await (const [tile, bundle] of inOrder(tiles, (tile) => getBundle(source, tile))) {
    const prints: number[] = [];
    for (const bytes of bundle.slice(tree.size % TILE_WIDTH)) {
      const index = tree.size;
      const entry = readEntry(bytes);
      if (!entry || entry.time < log.time) {
        const how = entry ? 'is dated before the one ahead of it' : 'is not a well-formed entry';
        illFormed ??= new Fault('entries', index, `Entry ${index} ${how}.`);
      } else {
        log.time = entry.time;
        const before = entry.kind === ROTATION_KIND && { rootBefore: base64.encode(tree.root()) };
        if (entry.texts) log.shown.push({ ...entry, texts: entry.texts, index, ...before });
      }
      const leaf = quickLeafHash(bytes);
      prints.push(printOf(leaf));
      tree.append(leaf, quickNodeHash);
      if (tree.size === mark) marked = tree.root();
    }
    log.prints = extended(log.prints, prints);
    progress(tree.size);
    if (bundle.length < tile.width) break;
  }
  return { illFormed, marked };
}

/** The leaves that the hash tiles give, and the first bundle at odds with the level above it. */
async function readLeaves(source: Source, size: number) {
  const above: Hash[] = [];
  for (const tile of tilesFrom(1, 0, size)) {
    const hashes = await getHashes(source, tile);
    above.push(...hashes);
    if (hashes.length < tile.width) break;
  }
  const [tree, prints] = [new Frontier(), [] as number[]];
  let doubted: number | undefined;
  for await (const [tile, leaves] of inOrder(tilesFrom(0, 0, size), (t) => getHashes(source, t))) {
    for (const leaf of leaves) prints.push(printOf(tree.append(leaf)[0] ?? leaf));
    const root = above[tile.index];
    if (!root || !sameHash(root, rootOf(leaves))) doubted ??= tile.index;
    if (leaves.length < tile.width) break;
  }
  return { root: tree.root(), prints, doubted };
}

/** Bodies are listed under their entries' numbers, which gives away an entry that has moved. */
async function byBodies(source: Source, tile: Tile) {
  const from = tile.index * TILE_WIDTH;
  const served = (await getBundle(source, tile)).map((bytes) => readEntry(bytes)?.facts);
  const listed = await listedBodies(source, tile.index).catch(() => []);
  const homes = new Map(listed.map(({ commitment, entry }) => [commitment, entry - from]));
  const at = served.findIndex((facts, at) => (homes.get(facts ?? '') ?? at) !== at);
  if (at < 0) return null;
  const movedTo = served.findIndex((facts) => homes.get(facts ?? '') === at);
  if (movedTo >= 0)
    return { index: from + at, how: `is out of order: it now stands at ${from + movedTo}` };
  const certain = at === 0 || homes.has(served[at - 1] ?? '');
  return {
    index: from + at,
    how: `${certain ? '' : '(or a non-public one just before it) '}has been dropped`,
  };
}

/** Names the first entry that keeps `log` from having the signed root, by whatever witness is left. */
export async function blame(source: Source, log: ReadLog, signed: Tree, seen: number[]) {
  const leaves = await readLeaves(source, signed.size);
  const index = leaves.doubted ?? bundleOf(Math.min(log.tree.size, signed.size - 1));
  const tile: Tile = { level: 'entries', index, width: widthAt(signed.size, { level: 0, index }) };
  const difference = sameHash(leaves.root, signed.root)
    ? firstDifference([...log.prints], leaves.prints)
    : (firstDifference([...log.prints], seen.slice(0, signed.size)) ??
      (await byBodies(source, tile)));
  const short = log.tree.size < signed.size;
  if (short && (!difference || difference.index === log.tree.size)) {
    const reason = `Entry ${log.tree.size} is missing: the entries stop there, though the checkpoint covers ${signed.size}.`;
    return new Fault('entries', log.tree.size, reason);
  }
  const so = 'so the entries do not give the root that was signed';
  if (difference)
    return new Fault(
      'entries',
      difference.index,
      `Entry ${difference.index} ${difference.how}, ${so}.`,
    );
  const from = index * TILE_WIDTH;
  const reason = `An entry has been changed together with its hash, ${so}. The hash tiles point to entries ${from} to ${from + tile.width - 1}.`;
  return new Fault('entries', null, reason);
}
