import type { Commitment } from '@/lib/log/entry';
import { chunks } from '../store/chunks';
import type { Body, Prisma } from '../store/generated/sqlite/client';
import type { FullReader } from '../store/types';

export type { Body };
export type BodyInfo = Omit<Body, 'salt' | 'bytes'>;
export type Wanted = Iterable<Commitment | null | undefined>;

/** Rows as they are stored, whatever their audience. Only this folder and replay may call it. */
export const storedBodies = (db: FullReader, where: Prisma.BodyWhereInput) =>
  db.body.findMany({ where });

async function byName<Row extends { commitment: string }>(
  wanted: Wanted,
  find: (where: Prisma.BodyWhereInput) => Promise<Row[]>,
): Promise<Map<Commitment, Row>> {
  const names = [...new Set(wanted)].filter((name) => typeof name === 'string');
  const rows = await Promise.all(chunks(names).map((part) => find({ commitment: { in: part } })));
  return new Map(rows.flat().map((row) => [row.commitment, row]));
}

export const bodiesByName = (db: FullReader, wanted: Wanted) =>
  byName(wanted, (where) => storedBodies(db, where));

export const infoByName = (db: FullReader, wanted: Wanted): Promise<Map<Commitment, BodyInfo>> =>
  byName(wanted, (where) => db.body.findMany({ where, omit: { salt: true, bytes: true } }));

/** Unlike TextDecoder, this keeps a byte-order mark. */
export const utf8 = (bytes: Uint8Array) =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
