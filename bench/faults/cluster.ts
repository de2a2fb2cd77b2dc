import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { chownSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from '../processes';
import { CannotRun, type Trial } from './trial';

const DEBIAN = '/usr/lib/postgresql';

function binaries(): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map(Number) : [];
  const folder = process.env.POSTGRES_BIN ?? `${DEBIAN}/${Math.max(...versions)}/bin`;
  if (existsSync(path.join(folder, 'initdb'))) return folder;
  throw new CannotRun('PostgreSQL is not installed. Set POSTGRES_BIN to the folder of its initdb.');
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return null;
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** A PostgreSQL server of the script's own, on 127.0.0.1, with its files on `disk`. */
export async function newCluster(trial: Trial, { disk = '', settings = '' } = {}) {
  const [bin, user, port, home] = [binaries(), owner(), await freePort(), trial.newFolder()];
  const data = path.join(disk || home, 'cluster');
  mkdirSync(data, { mode: 0o700 });
  if (user) for (const folder of [home, data]) chownSync(folder, user.uid, user.gid);
  const options = {
    ...user,
    cwd: home,
    env: { NODE_ENV: 'production', LC_ALL: 'C', PGDATA: data } as const,
  };
  const control = path.join(bin, 'pg_ctl');
  const run = (program: string, ...args: string[]) => promisify(execFile)(program, args, options);

  // Small segments, so that the write-ahead log meets a full disk too.
  const layout = ['-E', 'UTF8', '--wal-segsize=1', '--no-sync'];
  await run(path.join(bin, 'initdb'), '-U', 'postgres', '-A', 'trust', ...layout);
  trial.atEnd(() => spawnSync(control, ['stop', '-m', 'immediate'], options));
  const listening = `-p ${port} -h 127.0.0.1 -k '' ${settings}`;
  const urlAt = (at: number) => `postgresql://postgres:plantPassword@127.0.0.1:${at}/postgres`;
  const cluster = {
    port,
    urlAt,
    url: urlAt(port),
    start: () => run(control, 'start', '-l', path.join(home, 'log'), '-o', listening),
    /** `immediate` is a crash: nothing is written out, and the next start recovers. */
    stop: (mode: 'fast' | 'immediate') => run(control, 'stop', '-m', mode),
    isRunning: () => spawnSync(control, ['status'], options).status === 0,
    async query(sql: string) {
      const client = new pg.Client(cluster.url);
      await client.connect();
      return client.query(sql).finally(() => client.end());
    },
  };
  await cluster.start();
  return cluster;
}
