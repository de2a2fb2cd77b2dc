// The layout of c2sp.org/tlog-tiles.
import { rootOf, type Hash, type nodeHash, type SubtreeReader } from './merkle';

export const TILE_HEIGHT = 8;
export const TILE_WIDTH = 2 ** TILE_HEIGHT;
export const MAX_ENTRY_BYTES = 0xffff;

export interface Tile {
  level: number | 'entries';
  index: number;
  width: number;
}

export function tilePath({ level, index, width }: Tile): string {
  const digits = String(index);
  const groups = digits.padStart(Math.ceil(digits.length / 3) * 3, '0').match(/.{3}/g) ?? [];
  const name = groups.map((group, at) => (at < groups.length - 1 ? `x${group}` : group)).join('/');
  return `tile/${level}/${name}${width < TILE_WIDTH ? `.p/${width}` : ''}`;
}

/** Null unless `path` is the one spelling of a tile's path. */
export function parseTilePath(path: string): Tile | null {
  const match = /^tile\/(entries|\d\d?)\/((?:x\d{3}\/){0,4}\d{3})(?:\.p\/(\d{1,3}))?$/.exec(path);
  if (!match) return null;
  const [, level, index = '', width] = match;
  const tile: Tile = {
    level: level === 'entries' ? level : Number(level),
    index: Number(index.replace(/\D/g, '')),
    width: width === undefined ? TILE_WIDTH : Number(width),
  };
  return tile.width > 0 && tilePath(tile) === path ? tile : null;
}

/** How much of a tile is filled when the log has `size` entries. */
export function widthAt(size: number, { level, index }: Omit<Tile, 'width'>): number {
  const inLevel = Math.floor(size / TILE_WIDTH ** (level === 'entries' ? 0 : level));
  return Math.max(0, Math.min(TILE_WIDTH, inLevel - index * TILE_WIDTH));
}

export const bundleOf = (entry: number) => Math.floor(entry / TILE_WIDTH);

/** The tiles of one level that hold anything of the entries from `from` on, in a log of `size`. */
export function* tilesFrom(level: Tile['level'], from: number, size: number): Generator<Tile> {
  if (from >= size) return;
  const span = TILE_WIDTH ** (level === 'entries' ? 1 : level + 1);
  for (let index = Math.floor(from / span); widthAt(size, { level, index }) > 0; index++)
    yield { level, index, width: widthAt(size, { level, index }) };
}

export function encodeBundle(entries: Uint8Array[]): Uint8Array {
  const bundle = new Uint8Array(entries.reduce((size, entry) => size + 2 + entry.length, 0));
  const view = new DataView(bundle.buffer);
  let at = 0;
  for (const entry of entries) {
    view.setUint16(at, entry.length);
    bundle.set(entry, at + 2);
    at += 2 + entry.length;
  }
  return bundle;
}

/** With `lenient`, a bundle that is cut short gives the entries that are whole. */
export function decodeBundle(bundle: Uint8Array, { lenient = false } = {}): Uint8Array[] {
  const view = new DataView(bundle.buffer, bundle.byteOffset, bundle.length);
  const entries: Uint8Array[] = [];
  for (let at = 0; at < bundle.length;) {
    const end = at + 2 <= bundle.length ? at + 2 + view.getUint16(at) : Infinity;
    if (end > bundle.length && lenient) break;
    if (end > bundle.length) throw new RangeError('The bundle ends in the middle of an entry.');
    entries.push(bundle.subarray(at + 2, end));
    at = end;
  }
  return entries;
}

/** Tiles hold every eighth level of the tree; the levels between are hashed up from them. */
export function subtreesFromTiles(
  read: (level: number, from: number, count: number) => Promise<Hash[]>,
  join?: typeof nodeHash,
): SubtreeReader {
  return async (height, index) => {
    const count = 2 ** (height % TILE_HEIGHT);
    return rootOf(await read(Math.floor(height / TILE_HEIGHT), index * count, count), join);
  };
}
