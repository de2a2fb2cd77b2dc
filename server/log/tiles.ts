import { proveConsistency, proveInclusion, type Hash } from '@/lib/log/merkle';
import { encodeBundle, subtreesFromTiles, TILE_WIDTH, widthAt, type Tile } from '@/lib/log/tiles';
import type { Store } from '../store/store';
import type { Reader } from '../store/types';

const span = (from: number, count: number) => ({ gte: from, lt: from + count });
const orderBy = { index: 'asc' } as const;

async function hashes(db: Reader, level: number, from: number, count: number): Promise<Hash[]> {
  const [index, select] = [span(from, count), { hash: true }];
  const rows = await (level === 0
    ? db.entry.findMany({ where: { index }, select, orderBy })
    : db.tileHash.findMany({ where: { level, index }, select, orderBy }));
  return rows.map(({ hash }) => hash);
}

/** Null if a log of `size` entries does not reach that far. */
export async function readTile(store: Store, size: number, tile: Tile): Promise<Uint8Array | null> {
  if (tile.width > widthAt(size, tile)) return null;
  const from = tile.index * TILE_WIDTH;
  if (tile.level !== 'entries')
    return Buffer.concat(await hashes(store.reader, tile.level, from, tile.width));
  return encodeBundle(await store.entryBytes(from, from + tile.width));
}

const subtrees = (db: Reader) => subtreesFromTiles((...range) => hashes(db, ...range));

export const inclusionProof = (db: Reader, index: number, size: number) =>
  proveInclusion(subtrees(db), index, size);

/** For many proofs under one checkpoint, whose paths share most of their subtrees. */
export function inclusionProver(db: Reader, size: number) {
  const [read, known] = [subtrees(db), new Map<string, Hash | Promise<Hash>>()];
  function readOnce(height: number, index: number) {
    const root = known.get(`${height} ${index}`) ?? read(height, index);
    known.set(`${height} ${index}`, root);
    return root;
  }
  return (index: number) => proveInclusion(readOnce, index, size);
}

export const consistencyProof = (db: Reader, oldSize: number, size: number) =>
  proveConsistency(subtrees(db), oldSize, size);
