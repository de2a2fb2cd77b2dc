import { accessSync, constants, existsSync, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { originOf } from '@/lib/log/checkpoint';
import { refuse } from '@/lib/refusal';
import { anchorFiles } from '../anchor/anchor';
import { inFolder } from '../files';
import { validate } from '../runner/input';
import { createSecrets, hasSecrets, readSecrets, secretsFile } from '../secrets';
import { sqliteFile, Store, type Location } from '../store/store';
import type { InputOf } from '../subjects';
import { create, siteExists } from './create';
import { Site, type Clock } from './site';
import { fillNewTables } from './upgrade';

export const hasSite = ({ folder, databaseUrl }: Location) =>
  hasSecrets(folder) || (!databaseUrl && existsSync(sqliteFile(folder)));

/** A further instance must be told to copy the secrets, and not to begin a site of its own. */
export async function refuseWithoutSecrets({ folder, databaseUrl }: Location): Promise<void> {
  if (!databaseUrl || hasSecrets(folder)) return;
  const { holdsLog } = await import('../store/postgresql');
  if (!(await holdsLog(databaseUrl))) return;
  throw refuse(
    'site.secrets',
    `The database holds a site, but ${path.resolve(folder)} does not have its secrets.json.`,
    'Copy secrets.json there from the data folder of an instance that serves the site, or set ONRECORD_DATA to the folder that has it.',
  );
}

/** A server that could not move the trust anchor would go without its protection. */
export function checkWritable({ folder, databaseUrl }: Location): void {
  for (const name of [folder, ...(databaseUrl ? [] : [sqliteFile(folder)])].filter(existsSync))
    inFolder(folder, () => accessSync(name, constants.R_OK | constants.W_OK));
}

/** Opens the database of a site that exists, without yet asking whether its log can be trusted. */
export async function openStore(location: Location): Promise<Store> {
  await refuseWithoutSecrets(location);
  readSecrets(location.folder);
  const noLog = () =>
    refuse(
      'site.empty',
      `${path.resolve(location.folder)} holds a site’s secrets, but the database holds no log.`,
      'Check DATABASE_URL: it must be set for a site on PostgreSQL, and unset for one on SQLite. If the database is lost, use `onrecord restore`.',
    );
  if (!location.databaseUrl && !existsSync(sqliteFile(location.folder))) throw noLog();
  const store = await Store.open(location);
  if (!(await store.isEmpty())) return store;
  await store.close();
  throw noLog();
}

export async function withStore<Result>(
  location: Location,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const store = await openStore(location);
  return work(store).finally(() => store.close());
}

export async function openSite(location: Location, clock?: Clock): Promise<Site> {
  const store = await openStore(location);
  try {
    const site = await Site.open(store, readSecrets(location.folder), clock);
    await fillNewTables(store);
    return site;
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** Makes a new site, or leaves nothing behind. */
export async function createSite(location: Location, input: InputOf<'site.create'>, clock?: Clock) {
  const { folder, databaseUrl } = location;
  const { url } = validate(create.input, input);
  if (existsSync(secretsFile(folder)) || existsSync(sqliteFile(folder)))
    throw siteExists(path.resolve(folder));
  if (anchorFiles(folder).length > 0) {
    throw refuse(
      'site.exists',
      `${path.resolve(folder)} holds the trust anchor of an earlier site.`,
      'Bring that site back with `onrecord restore`, or set ONRECORD_DATA to a new folder.',
    );
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Only one of two racing processes can create this file, so only that one ever cleans up.
  const secrets = createSecrets(folder, originOf(url));
  let store: Store | undefined;
  try {
    store = await Store.open(location);
    if (!(await store.isEmpty())) throw siteExists('the database that DATABASE_URL names');
    const site = await Site.open(store, secrets, clock);
    return { site, ...(await site.run('site.create', input, 'host')) };
  } catch (error) {
    await store?.close();
    if (!databaseUrl)
      for (const end of ['', '-wal', '-shm']) rmSync(sqliteFile(folder) + end, { force: true });
    rmSync(secretsFile(folder));
    throw error;
  }
}
