// What someone who holds the host's files can do.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { signCheckpoint } from '@/lib/log/checkpoint';
import { Frontier, leafHash } from '@/lib/log/merkle';
import { backup } from '@/server/backup/backup';
import { restore } from '@/server/backup/restore';
import { readSecrets, signerOf } from '@/server/secrets';
import { openSite } from '@/server/site/open';
import { Store } from '@/server/store/store';
import { atEnd, emptyLocation } from './site';

export function newFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'onrecord-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function savedCopy(site, lock = 'plaintext') {
  const file = path.join(newFolder(), 'site.backup');
  await backup(site, file, lock);
  return file;
}

export async function restoredFrom(file, options) {
  const location = await emptyLocation();
  await restore(location, file, options);
  return location;
}

export async function opened(location, clock) {
  const site = await openSite(location, clock && (() => clock.now));
  atEnd(() => site.close());
  return site;
}

/** Changes the database past the product, and past the triggers that guard the entries. */
export async function tamper(location, change) {
  const store = await Store.open(location);
  const drops = location.databaseUrl
    ? ['"Entry_append_only" ON "Entry"']
    : ['"Entry_no_update"', '"Entry_no_delete"'];
  return store
    .write(async (db) => {
      for (const trigger of drops) await db.$executeRawUnsafe(`DROP TRIGGER IF EXISTS ${trigger}`);
      return change(db);
    })
    .finally(() => store.close());
}

export async function rewriteEntry(db, index, change) {
  const { bytes: before } = await db.entry.findUnique({ where: { index } });
  const entry = change(JSON.parse(Buffer.from(before).toString()));
  const bytes = Buffer.from(JSON.stringify(entry));
  await db.entry.update({
    where: { index },
    data: { bytes, hash: leafHash(bytes), time: entry.time },
  });
}

/** Signs whatever entries the database now holds, with the site's real key. */
export async function signAgain(db, { folder }) {
  const tree = new Frontier();
  await db.tileHash.deleteMany();
  for (const { bytes } of await db.entry.findMany({ orderBy: { index: 'asc' } })) {
    const hash = tree.append(leafHash(bytes))[8];
    if (hash) await db.tileHash.create({ data: { level: 1, index: tree.size / 256 - 1, hash } });
  }
  const { size, roots } = tree;
  const checkpoint = signCheckpoint({ size, root: tree.root() }, signerOf(readSecrets(folder)));
  await db.head.updateMany({ data: { size, frontier: Buffer.concat(roots), checkpoint } });
}

const CLI = path.resolve(import.meta.dirname, '../../dist/server/cli.js');

/** Runs the built command line on a site. */
export async function onrecord({ folder, databaseUrl = '', env }, ...args) {
  const child = spawn(process.execPath, [CLI, ...args], {
    env: { ...process.env, ONRECORD_DATA: folder, DATABASE_URL: databaseUrl, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { status, out, err };
}
