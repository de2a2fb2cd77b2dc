import { spawnSync } from 'node:child_process';
import { closeSync, ftruncateSync, fstatSync, openSync, rmSync, writeSync } from 'node:fs';
import path from 'node:path';
import { CannotRun, type Trial } from './trial';

/** A small file system in memory, which fills up as a disk does. */
export function newDisk(trial: Trial, megabytes: number) {
  const folder = trial.newFolder();
  const terms = ['-t', 'tmpfs', '-o', `size=${megabytes}m,mode=711`, 'tmpfs', folder];
  if (spawnSync('mount', terms).status !== 0)
    throw new CannotRun('A tmpfs cannot be mounted. That takes root, on Linux.');
  trial.atEnd(() => spawnSync('umount', ['--lazy', folder]));
  const ballast = path.join(folder, 'ballast');
  return {
    folder,
    /** Takes all the space there is, but for `kilobytes`. */
    fill(kilobytes = 0) {
      const file = openSync(ballast, 'a');
      const block = Buffer.alloc(1024 * 1024);
      try {
        for (let written = 0; written <= megabytes + 1; written++) writeSync(file, block);
        throw new Error('The disk did not fill.');
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
        ftruncateSync(file, Math.max(fstatSync(file).size - kilobytes * 1024, 0));
      } finally {
        closeSync(file);
      }
    },
    free: () => rmSync(ballast),
  };
}
