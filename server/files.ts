import {
  closeSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { onExit } from 'signal-exit';
import { refuse } from '@/lib/refusal';
import { DAY } from '@/lib/time';
import { newId } from './ids';

/** Runs `work`, then removes `target`: also if it fails, or the process is interrupted. */
export async function thenRemove<Result>(target: string, work: () => Promise<Result>) {
  const remove = () => rmSync(target, { recursive: true, force: true });
  const forget = onExit(remove);
  try {
    return await work();
  } finally {
    forget();
    remove();
  }
}

/** Does something to the data folder, and says what is wrong with the folder if it cannot. */
export function inFolder<Result>(folder: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code, path: at = folder } = error as NodeJS.ErrnoException;
    const why = {
      EACCES: `this user may not read or write ${path.resolve(at)}`,
      EROFS: 'it is on a read-only disk',
      ENOTDIR: 'it is a file',
    }[code ?? ''];
    if (!why) throw error;
    throw refuse(
      'site.folder',
      `The data folder ${path.resolve(folder)} cannot be used: ${why}.`,
      'Give the folder and its files to the user who runs On Record, or set ONRECORD_DATA to another.',
    );
  }
}

/** A name beside `file`, under which it is written until it is whole. */
export const unfinished = (file: string) =>
  path.join(path.dirname(file), `.${path.basename(file)}.${newId()}.part`);

/** Renames so that a power cut cannot undo it. */
export function putInPlace(from: string, to: string): void {
  renameSync(from, to);
  // Windows cannot open a folder, and journals the rename itself.
  if (process.platform === 'win32') return;
  const folder = openSync(path.dirname(to), 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}

/** Readers, and a crash, find the old contents or the new: never a part. */
export function replaceFile(file: string, contents: string): void {
  const part = unfinished(file);
  try {
    writeFileSync(part, contents, { mode: 0o600, flush: true });
    putInPlace(part, file);
  } finally {
    rmSync(part, { force: true });
  }
}

/** Removes what a killed process left behind, once it is too old to be a living one's. */
function removeLeft(folder: string, start: string): void {
  for (const name of readdirSync(folder).filter((name) => name.startsWith(start))) {
    const left = path.join(folder, name);
    const made = statSync(left, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - made > DAY * 1000) rmSync(left, { recursive: true, force: true });
  }
}

export const removeUnfinished = (folder: string, start: string) => removeLeft(folder, `.${start}`);

const SCRATCH = '.scratch-';

/**
 * Gives `work` a folder for copies of the database. They hold everything restricted, so it is
 * inside the data folder, and what a killed process left there does not stay for good.
 */
export function withScratch<Result>(folder: string, work: (scratch: string) => Promise<Result>) {
  removeLeft(folder, SCRATCH);
  const scratch = mkdtempSync(path.resolve(folder, SCRATCH));
  return thenRemove(scratch, () => work(scratch));
}
