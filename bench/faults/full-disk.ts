import { closeSync, openSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseCheckpoint } from '@/lib/log/checkpoint';
import { readAnchors } from '@/server/anchor/anchor';
import { newCluster } from './cluster';
import { newDisk } from './disk';
import { Rig } from './rig';
import { until, type Trial } from './trial';

const FULL = 'The disk is full.';

export async function fullUnderSqlite(trial: Trial): Promise<string> {
  const disk = newDisk(trial, 96);
  const rig = await Rig.at(trial, disk);
  const server = await rig.server.start();
  for (let round = 0; round < trial.rounds; round++) {
    const from = server.log.length;
    await rig.underLoad(async () => {
      disk.fill(trial.dice(0, 300));
      await rig.more('failed', 20);
    });
    trial.expect(server.said(FULL, from), 'The log does not say that the disk is full.');
    const status = await server.status(`/constitution?round=${round}`);
    trial.expect(status === 200, `On a full disk, a page was answered ${status}.`);
    if (round % 2 === 1) {
      await server.stop(round % 4 === 1 ? 'SIGKILL' : 'SIGTERM');
      disk.fill();
      const serves = await server.tryToStart();
      trial.expect(serves || server.said(FULL, -1), `It did not start: ${server.log.at(-1)}`);
    }
    disk.free();
    if (!server.isAlive) await server.start();
    await rig.check();
  }
  return rig.finish();
}

/** The data folder and the server's own log are on the disk. The database is not. */
export async function fullUnderAnchor(trial: Trial): Promise<string> {
  const disk = newDisk(trial, 64);
  const rig = await Rig.at(trial, { ...disk, databaseUrl: (await newCluster(trial)).url });
  const anchored = () => readAnchors(rig.location.folder)[0]?.size ?? 0;
  const logFile = path.join(disk.folder, 'log');
  const logTo = openSync(logFile, 'a');
  trial.atEnd(() => closeSync(logTo));
  rig.server.running = { logTo };
  const server = await rig.server.start();
  for (let round = 0; round < trial.rounds; round++) {
    await rig.underLoad(async () => {
      // The anchor's file is replaced four times a second, which frees a page each time.
      await until('the anchor is stuck', async () => {
        disk.fill();
        const size = anchored();
        await rig.more('acknowledged', 100);
        return anchored() === size;
      });
    });
    const { size } = parseCheckpoint((await server.get('/log/checkpoint')).toString());
    trial.expect(anchored() < size, 'The full disk did not hold the anchor back.');
    disk.free();
    await until('the anchor catches up with no further commit', () => anchored() === size);
    await rig.check();
  }
  trial.expect(rig.clients.failed === 0, 'Commands failed, though the database had room.');
  const written = readFileSync(logFile, 'utf8');
  trial.expect(written.includes('working again'), 'The log stayed silent once there was room.');
  return rig.finish();
}

export async function fullUnderPostgresql(trial: Trial): Promise<string> {
  const disk = newDisk(trial, 128);
  const cluster = await newCluster(trial, { disk: disk.folder });
  const rig = await Rig.at(trial, { databaseUrl: cluster.url });
  await rig.server.start();
  for (let round = 0; round < trial.rounds; round++) {
    await rig.underLoad(async () => {
      disk.fill(trial.dice(0, 300));
      await rig.more('failed', 20);
    });
    disk.free();
    // With no room for its write-ahead log, PostgreSQL stops, and has to be started.
    await until('PostgreSQL is back', async () => {
      if (!cluster.isRunning()) await cluster.start();
      return (await cluster.query('SELECT 1').catch(() => null)) !== null;
    });
    await rig.check();
  }
  return rig.finish();
}
