import { copyFileSync, existsSync, mkdirSync, rmdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { formatVerifierKey } from '@/lib/log/note';
import { refuse } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { moveAnchor, readAnchors, type Known } from '../anchor/anchor';
import { shortfall } from '../anchor/check';
import { examine, type Progress, type Report } from '../audit/examine';
import { putInPlace, withScratch } from '../files';
import { newId } from '../ids';
import { lostAmong } from '../keys/origins';
import { startNewOrigin } from '../keys/rotate';
import { secretsFor } from '../keys/signer';
import { readSecrets, replaceSecrets, secretsFile, signerOf, type Secrets } from '../secrets';
import { withStore } from '../site/open';
import type { Clock } from '../site/site';
import { fill } from '../store/fill';
import { tableShapes } from '../store/shapes';
import { directly } from '../store/sqlite';
import { sqliteFile, Store, WHOLE_LOG, type Location } from '../store/store';
import { unpack, type Unlock } from './file';

export interface RestoreOptions extends Unlock {
  /** Checkpoints that readers may hold, besides any anchor in the data folder. */
  published?: Known[];
  newOrigin?: boolean;
  /** Takes a backup whose log is sound though other rows are not. */
  despiteFaults?: boolean;
  progress?: Progress;
  clock?: Clock;
}

const inTheWay = (what: string) =>
  refuse(
    'site.exists',
    `${what}, and a restore never overwrites a site.`,
    'Set ONRECORD_DATA to a new folder, and DATABASE_URL, if set, to an empty database. To replace a damaged database, move it away first and leave the rest of the folder as it is.',
  );

function checkNoSqlite(folder: string): void {
  const file = ['', '-wal'].map((end) => sqliteFile(folder) + end).find(existsSync);
  if (file) throw inTheWay(`${file} is there already`);
}

const HOLDS_A_LOG = 'The database that DATABASE_URL names holds a log';

async function checkRoom(location: Location): Promise<void> {
  checkNoSqlite(location.folder);
  if (!location.databaseUrl) return;
  const store = await Store.open(location);
  if (!(await store.isEmpty().finally(() => store.close()))) throw inTheWay(HOLDS_A_LOG);
}

function checkSound({ findings }: Report, despiteFaults = false): void {
  if (findings.total === 0 || (despiteFaults && findings.counts.log === 0)) return;
  throw refuse(
    'restore.faults',
    [
      `The backup has ${counted(findings.total, 'fault')}:`,
      ...findings.listed.map(({ fault }) => `  ${fault}`),
    ].join('\n'),
    findings.counts.log > 0
      ? 'Nothing was written. Use another backup.'
      : 'Nothing was written. Its log is sound, so if there is no better backup, add --despite-faults and then run `onrecord audit --rebuild`.',
  );
}

/** A folder that outlived its database holds this site's secrets still, perhaps with a later key. */
function placeSecrets(folder: string, secrets: Secrets): void {
  const file = secretsFile(folder);
  if (existsSync(file) && readSecrets(folder).signingKey !== secrets.signingKey)
    copyFileSync(file, path.join(folder, `secrets.before-restore-${newId()}.json`));
  replaceSecrets(folder, secrets);
}

/** Copies row by row into fresh tables, so that nothing else in the file comes along. */
async function load(copy: string, into: Location, beforeCommit: () => void): Promise<void> {
  const store = await Store.open(into);
  await store
    .write(async (db, head) => {
      if (head.size > 0) throw inTheWay(HOLDS_A_LOG);
      await directly(sqliteFile(copy), async (source) => fill(db, await tableShapes(), source));
      beforeCommit();
    }, WHOLE_LOG)
    .finally(() => store.close());
}

/** The site appears in one step, after its secrets: a restore that was cut short can be run again. */
async function install(copy: string, location: Location, secrets: Secrets): Promise<void> {
  const { folder } = location;
  if (location.databaseUrl) return load(copy, location, () => placeSecrets(folder, secrets));
  const fresh = path.join(copy, 'fresh');
  mkdirSync(fresh);
  await load(copy, { folder: fresh }, () => undefined);
  await directly(sqliteFile(fresh), (direct) => direct.pragma('wal_checkpoint(TRUNCATE)'));
  checkNoSqlite(folder);
  placeSecrets(folder, secrets);
  rmSync(`${sqliteFile(folder)}-shm`, { force: true });
  putInPlace(sqliteFile(fresh), sqliteFile(folder));
}

async function restoreThrough(
  copy: string,
  location: Location,
  file: string,
  options: RestoreOptions,
) {
  const { folder } = location;
  const secrets = await unpack(file, options, sqliteFile(copy));
  if (existsSync(secretsFile(folder)) && readSecrets(folder).sessionKey !== secrets.sessionKey)
    throw inTheWay(`${path.resolve(folder)} holds the secrets of another site`);
  replaceSecrets(copy, secrets);
  // Opening it applies any migration that is newer than the backup.
  await (await Store.open({ folder: copy })).close();
  const report = await examine(copy, { secrets, anchors: [], progress: options.progress });
  checkSound(report, options.despiteFaults);

  const known = [...(options.published ?? []), ...readAnchors(folder)];
  const { lost, time } = await withStore({ folder: copy }, async (store) => {
    const head = await store.head();
    return { lost: await lostAmong(store.reader, head, report.origin, known), time: head.time };
  });
  if (lost && !options.newOrigin) {
    throw refuse(
      'restore.behind',
      `The backup is behind what was published. ${shortfall(report.size, lost)} Going on from it would sign two histories under one name.`,
      'Nothing was written. Use a later backup. If there is none, add --new-origin: the log goes on under a new name and key, and its first entry there cites the lost checkpoint.',
    );
  }
  if (options.newOrigin) await startNewOrigin({ folder: copy }, known, options.clock);

  const head = await withStore({ folder: copy }, (store) => store.head());
  const current = secretsFor(copy, head);
  await install(copy, location, current);
  moveAnchor(folder, head);
  return { report, time, lost, compared: known.length, key: formatVerifierKey(signerOf(current)) };
}

/** Brings a site back. Everything is checked in a scratch copy before the site is written. */
export async function restore(location: Location, file: string, options: RestoreOptions = {}) {
  await checkRoom(location);
  const made = mkdirSync(location.folder, { recursive: true, mode: 0o700 });
  try {
    return await withScratch(location.folder, (copy) =>
      restoreThrough(copy, location, file, options),
    );
  } catch (error) {
    if (made && !existsSync(secretsFile(location.folder))) rmdirSync(location.folder);
    throw error;
  }
}
