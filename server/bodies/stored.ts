import type { Commitment } from '@/lib/log/entry';
import type { Body, Prisma } from '../store/generated/sqlite/client';
import { rowsWith } from '../store/select';
import type { FullReader } from '../store/types';

export type { Body };
export type BodyInfo = Omit<Body, 'salt' | 'bytes'>;
export type Unsalted = Omit<Body, 'salt'>;
export type Wanted = Iterable<Commitment | null | undefined>;

/** Rows as they are stored, whatever their audience. Only this folder and replay may call it. */
export const storedBodies = (db: FullReader, where: Prisma.BodyWhereInput) =>
  db.body.findMany({ where });

const INFO = [
  'commitment',
  'entry',
  'kind',
  'name',
  'audience',
  'owner',
  'moved',
  'reissue',
] as const;

async function byName<Column extends keyof Body>(
  db: FullReader,
  wanted: Wanted,
  columns: readonly (Column | 'commitment')[],
) {
  const rows = await rowsWith(db, 'Body', 'commitment', wanted, { columns });
  return new Map(rows.map((row) => [row.commitment, row]));
}

export const bodiesByName = (db: FullReader, wanted: Wanted): Promise<Map<Commitment, Unsalted>> =>
  byName(db, wanted, [...INFO, 'bytes']);

export const infoByName = (db: FullReader, wanted: Wanted): Promise<Map<Commitment, BodyInfo>> =>
  byName(db, wanted, INFO);

/** The public bodies that entries `from` up to `to` brought in. Some may be whole documents. */
export async function publicBodies(db: FullReader, from: number, to: number): Promise<Body[]> {
  const where = { audience: 'public', entry: { gte: from, lt: to } };
  const names = await db.body.findMany({ where, select: { commitment: true } });
  const rows = await rowsWith(
    db,
    'Body',
    'commitment',
    names.map(({ commitment }) => commitment),
  );
  return rows.filter(({ audience }) => audience === 'public');
}

/** Unlike TextDecoder, this keeps a byte-order mark. */
export const utf8 = (bytes: Uint8Array) =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
