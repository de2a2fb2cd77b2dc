import type { Prisma, PrismaClient } from './generated/sqlite/client';
import type { Selection } from './select';

export type Model = Uncapitalize<Prisma.ModelName>;
type Reads = `find${string}` | 'count' | 'aggregate' | 'groupBy';

/** Every table, to read. Both databases' clients have the same shape. */
export type FullReader = {
  [M in Model]: Pick<PrismaClient[M], Extract<keyof PrismaClient[M], Reads>>;
};

/** What commands and queries read: everything but bodies, which only server/bodies opens. */
export type Reader = Omit<FullReader, 'body' | 'rendering'>;

/** The transaction that holds the write lock. */
export type Writer = Prisma.TransactionClient;

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

/** What differs between SQLite and PostgreSQL. */
export interface Database {
  reader: PrismaClient;
  writer: PrismaClient;
  /** For reading the head, where the reader's connections can all be busy or held up. */
  watcher?: PrismaClient;
  /** Makes the transaction `db` durable, and ends it if it is ever silent for `idleMs`. */
  begin?(db: Writer, idleMs: number): Promise<unknown>;
  /** Adds rows, within the transaction `db`. `into` names a table and its columns. */
  insert(db: Writer, into: string, rows: unknown[][]): Promise<void> | void;
  /** `db` is the reader, or an open transaction. */
  select(db: object, selection: Selection): Promise<unknown[]>;
  /** The bytes of entries `from` up to `to`. A stranger's first check asks for every one. */
  entryBytes(from: number, to: number): Promise<Uint8Array[]>;
  /** Overwrites whatever is left of erased rows. False if a reader was in the way. */
  scrub(): Promise<boolean>;
  /** Writes every row, as of one moment, to a new SQLite file. */
  copyTo(file: string): Promise<void>;
}
