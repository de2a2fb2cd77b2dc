import { setImmediate } from 'node:timers/promises';
import type { Commitment } from '@/lib/log/entry';
import { FACTS_NAME } from '../log/compose';
import { chunks } from '../store/chunks';
import type { Body, Prisma } from '../store/generated/sqlite/client';
import type { FullReader } from '../store/types';

export type { Body };
export type BodyInfo = Omit<Body, 'salt' | 'bytes'>;
export type Unsalted = Omit<Body, 'salt'>;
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
  byName(wanted, (where): Promise<Unsalted[]> => db.body.findMany({ where, omit: { salt: true } }));

export const infoByName = (db: FullReader, wanted: Wanted): Promise<Map<Commitment, BodyInfo>> =>
  byName(wanted, (where) => db.body.findMany({ where, omit: { salt: true, bytes: true } }));

/** Any one of them may be a document of megabytes. */
const TEXTS_AT_ONCE = 128;

/** Every body of an audience but the facts, in the order of the log. */
export async function* textsWith(db: FullReader, audience: string): AsyncGenerator<Unsalted> {
  for (let last: Unsalted | undefined; ;) {
    const { entry = -1, commitment = '' } = last ?? {};
    const rows = await db.body.findMany({
      where: {
        ...{ audience, name: { not: FACTS_NAME }, entry: { gte: entry } },
        OR: [{ entry: { gt: entry } }, { commitment: { gt: commitment } }],
      },
      omit: { salt: true },
      orderBy: [{ entry: 'asc' }, { commitment: 'asc' }],
      take: TEXTS_AT_ONCE,
    });
    yield* rows;
    if (rows.length < TEXTS_AT_ONCE) return;
    last = rows.at(-1);
    // SQLite's driver never yields by itself, which would stop the site meanwhile.
    await setImmediate();
  }
}

/** Unlike TextDecoder, this keeps a byte-order mark. */
export const utf8 = (bytes: Uint8Array) =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
