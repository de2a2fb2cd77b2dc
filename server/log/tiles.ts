import { proveConsistency, proveInclusion, type Hash, type SubtreeReader } from '@/lib/log/merkle';
import { encodeBundle, subtreesFromTiles, TILE_WIDTH, widthAt, type Tile } from '@/lib/log/tiles';
import { rowsWith } from '../store/select';
import type { Store } from '../store/store';
import type { Reader } from '../store/types';
import { quickNodeHash } from './hashing';

async function hashes(db: Reader, level: number, from: number, count: number): Promise<Hash[]> {
  const rows = await (level === 0
    ? rowsWith(
        db,
        'Entry',
        'index',
        Array.from({ length: count }, (_, at) => from + at),
        { columns: ['hash'], orderBy: 'index' },
      )
    : db.tileHash.findMany({
        where: { level, index: { gte: from, lt: from + count } },
        select: { hash: true },
        orderBy: { index: 'asc' },
      }));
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

/** A proof takes many subtrees from each of a few tiles, so each tile is read once, and whole. */
function subtrees(db: Reader): SubtreeReader {
  const tiles = new Map<string, Promise<Hash[]>>();
  return subtreesFromTiles(async (level, from, count) => {
    const first = from - (from % TILE_WIDTH);
    const tile = tiles.get(`${level} ${first}`) ?? hashes(db, level, first, TILE_WIDTH);
    tiles.set(`${level} ${first}`, tile);
    return (await tile).slice(from - first, from - first + count);
  }, quickNodeHash);
}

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
