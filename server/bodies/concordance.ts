// Which public and pending texts may hold a phrase. It only narrows the search: each text that it
// names is then read through a way, which decides whether it may be.
import { setImmediate } from 'node:timers/promises';
import type { Commitment } from '@/lib/log/entry';
import { Sieve } from '@/lib/redaction/sieve';
import { FACTS_NAME } from '../log/compose';
import { chunks } from '../store/chunks';
import { rowsWith } from '../store/select';
import type { FullReader } from '../store/types';
import { changedSince } from './changes';
import { utf8 } from './stored';

export interface Listed {
  commitment: Commitment;
  entry: number;
  isPublic: boolean;
}

/** In this order, a text that is published while they are being listed is not missed. */
const LISTED = ['review', 'public'];
const ENTRIES_AT_ONCE = 20_000;
/** Any one of them may be a document of megabytes. */
const TEXTS_AT_ONCE = 64;

/** Not from the head, which a transaction writes only as it ends. */
async function sizeOf(db: FullReader): Promise<number> {
  const last = await db.entry.findFirst({ select: { index: true }, orderBy: { index: 'desc' } });
  return last ? last.index + 1 : 0;
}

/** The listed texts that entries `from` up to `to` brought in, some at a time. */
async function* broughtIn(db: FullReader, from: number, to: number) {
  for (const audience of LISTED) {
    for (let at = from; at < to; at += ENTRIES_AT_ONCE) {
      const entry = { gte: at, lt: Math.min(at + ENTRIES_AT_ONCE, to) };
      const where = { audience, entry, name: { not: FACTS_NAME } };
      const rows = await db.body.findMany({ where, select: { commitment: true } });
      yield rows.map(({ commitment }) => commitment);
    }
  }
}

async function* listedAmong(db: FullReader, names: Commitment[]) {
  const columns = ['commitment', 'entry', 'name', 'audience', 'bytes'] as const;
  for (const part of chunks(names, TEXTS_AT_ONCE)) {
    const rows = await rowsWith(db, 'Body', 'commitment', part, { columns });
    yield rows.flatMap(({ commitment, entry, name, audience, bytes }) =>
      bytes && name !== FACTS_NAME && LISTED.includes(audience)
        ? { text: { commitment, entry, isPublic: audience === 'public' }, words: utf8(bytes) }
        : [],
    );
  }
}

/** The texts as entries up to `size` left them. */
class Sifted {
  readonly sieve = new Sieve<Listed>();

  constructor(public size: number) {}

  /** Takes in what has happened since, and gives the texts that it changed: null for any of them. */
  async follow(db: FullReader): Promise<Set<Commitment> | null> {
    const size = await sizeOf(db);
    if (size <= this.size) return new Set();
    const names = this.size > 0 ? await changedSince(db, this.size) : [];
    if (!names) return null;
    const changed = new Set(names);
    if (changed.size > 0) this.sieve.remove(({ commitment }) => changed.has(commitment));
    await this.read(db, [...changed]);
    for await (const part of broughtIn(db, this.size, size))
      await this.read(
        db,
        part.filter((name) => !changed.has(name)),
      );
    this.size = size;
    return changed;
  }

  private async read(db: FullReader, names: Commitment[]): Promise<void> {
    for await (const part of listedAmong(db, names)) {
      for (const { text, words } of part) this.sieve.add(text, words);
      // SQLite's driver never yields by itself, which would stop the site meanwhile.
      await setImmediate();
    }
  }
}

export class Concordance {
  private committed = new Sifted(0);
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly reader: FullReader) {}

  /** Also frees the letters of whatever was withdrawn or erased. */
  catchUp(): Promise<void> {
    const done = this.turn.then(async () => {
      // What a first reading left before it failed could not be brought up to date.
      if (this.committed.size > 0 && (await this.committed.follow(this.reader))) return;
      await (this.committed = new Sifted(0)).follow(this.reader);
    });
    this.turn = done.catch(() => undefined);
    return done;
  }

  /** By entry, then by commitment. `db` may be a transaction that has gone past what is committed. */
  async mayHold(db: FullReader, phrases: string[]): Promise<Listed[]> {
    // A transaction must not wait for the reader, which may itself wait for the transaction's locks.
    if (db === this.reader) await this.catchUp();
    const { size, sieve } = this.committed;
    const earlier = size > 0 ? sieve.mayHold(phrases) : [];
    // Whatever came after may yet be rolled back, so it is sifted apart.
    let latest = new Sifted(size);
    const changed = await latest.follow(db);
    if (!changed) await (latest = new Sifted(0)).follow(db);
    return earlier
      .filter(({ commitment }) => changed && !changed.has(commitment))
      .concat(latest.sieve.mayHold(phrases))
      .sort((a, b) => a.entry - b.entry || (a.commitment < b.commitment ? -1 : 1))
      .filter(({ commitment }, at, all) => commitment !== all[at - 1]?.commitment);
  }
}
