// A site of the reader's own, made from nothing but the public log, to say what should be served.
import { canonicalBytes } from '@/lib/log/entry';
import { leafHash } from '@/lib/log/merkle';
import { bundleOf } from '@/lib/log/tiles';
import { faultAt } from '@/lib/verify/fault';
import type { Ledger } from '@/lib/verify/ledger';
import type { Opened } from '@/lib/verify/read-entry';
import { eventOf } from '../log/compose';
import { kindKey } from '../log/kind';
import { signedBallots } from '../member-keys/signed';
import { createSecrets } from '../secrets';
import { Site, type Clock } from '../site/site';
import { insert } from '../store/insert';
import { Store, WHOLE_LOG } from '../store/store';
import type { Writer } from '../store/types';
import { kinds } from '../subjects';
import { parseEditions } from './parses';
import type { Shelf } from './shelf';

export interface PublicRecord {
  entries: Opened[];
  ledger: Ledger;
  shelf: Shelf;
}

/** The store takes a body without bytes for an erased one, so one that is only hidden gets these. */
const UNKNOWN = new Uint8Array(1);

/** Members' signatures name the site by its first entry. */
function rowOf({ index, kind, v, time, facts, texts }: Opened) {
  const bytes = canonicalBytes({ kind, v, time, facts, texts });
  return { index, kind, time, bytes, hash: leafHash(bytes) };
}

async function storeBodies(db: Writer, { ledger, shelf }: PublicRecord): Promise<void> {
  const rows: Parameters<typeof insert<'Body'>>[2] = [];
  let held = { bundle: -1, bodies: new Map<string, { salt: string; text: string }>() };
  for (const [commitment, { entry, name, first }] of ledger) {
    const bundle = bundleOf(entry.index);
    if (bundle !== held.bundle)
      held = { bundle, bodies: new Map(shelf.get(bundle).map((body) => [body.commitment, body])) };
    const body = held.bodies.get(commitment);
    const bytes = body ? Buffer.from(body.text) : UNKNOWN;
    rows.push({
      ...{ commitment, entry: entry.index, kind: entry.kind, name, audience: first, bytes },
      ...{ owner: null, moved: null, reissue: null },
      salt: body ? Buffer.from(body.salt, 'base64url') : UNKNOWN,
    });
    if (rows.length === 256 || bytes.length > 100_000) await insert(db, 'Body', rows.splice(0));
  }
  await insert(db, 'Body', rows);
}

async function replayPublic(db: Writer, entries: Opened[], progress: (done: number) => void) {
  for (const [at, entry] of entries.entries()) {
    if (!entry.opened) continue;
    const kind = kinds.get(kindKey({ name: entry.kind, v: entry.v }));
    await kind
      ?.projectAll(db, [eventOf(entry.index, entry, entry.opened)])
      .catch((error: unknown) => {
        // These are Prisma's codes for a row that is missing, repeated or refers to nothing.
        if (!/^P20(02|03|25)$/.test(String((error as { code?: unknown }).code))) throw error;
        throw faultAt('served', entry, 'does not follow from the entries before it.');
      });
    progress(at + 1);
  }
}

/** Returns how many ballots their members signed. */
export async function checkBallotSignatures(replica: Site): Promise<number> {
  const signed = await signedBallots(replica.runner.context());
  const forged = signed.filter(({ holds }) => !holds).map(({ entry }) => entry);
  if (forged.length === 0) return signed.length;
  const ballot = { index: Math.min(...forged), kind: 'ballot.cast' };
  throw faultAt('signature', ballot, 'claims a signature that its member’s key did not make.');
}

/** Makes the site in `folder`. It does not hold on to `record`. */
export async function replicate(
  record: PublicRecord,
  folder: string,
  clock: Clock,
  progress: (done: number, of: number) => void,
  afterParsing?: () => Promise<void>,
): Promise<Site> {
  const storeParses = await parseEditions(record, folder);
  await afterParsing?.();
  const store = await Store.scratch(folder);
  try {
    await store.write(async (db) => {
      await insert(db, 'Entry', record.entries.slice(0, 1).map(rowOf));
      await storeBodies(db, record);
      await replayPublic(db, record.entries, (done) => progress(done, record.entries.length));
      await storeParses(db);
    }, WHOLE_LOG);
    return await Site.open(store, createSecrets(folder, 'replica'), clock);
  } catch (error) {
    await store.close();
    throw error;
  }
}
