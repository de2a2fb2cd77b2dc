import { existsSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { refuse } from '@/lib/refusal';
import { withCopy } from '../audit/audit';
import { examine, type Progress, type Report } from '../audit/examine';
import { putInPlace, thenRemove, unfinished } from '../files';
import type { Site } from '../site/site';
import { sqliteFile } from '../store/store';
import { encrypterFor, pack, type Lock } from './file';

export function checkFree(file: string): void {
  if (existsSync(file)) {
    throw refuse(
      'backup.exists',
      `${file} is there already, and a backup never overwrites anything.`,
      'Give a new file’s name, such as one with today’s date in it.',
    );
  }
  const folder = path.dirname(path.resolve(file));
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw refuse(
      'file.missing',
      `There is no folder at ${folder}.`,
      'Create it, or check the path.',
    );
}

/**
 * Saves the whole site as of one moment. The copy is audited as a restore would audit it, so that
 * a fault is known today and not on the day the backup is needed. It is saved all the same.
 */
export async function backup(
  site: Site,
  file: string,
  lock: Lock,
  progress?: Progress,
): Promise<Report> {
  const encrypter = encrypterFor(lock);
  checkFree(file);
  const part = unfinished(path.resolve(file));
  return thenRemove(part, async () => {
    writeFileSync(part, '', { flag: 'wx', mode: 0o600 });
    // Logged first, as any other reading of what is restricted. The copy then holds its own entry.
    await site.run('backup.record', { encrypted: encrypter !== null }, 'host');
    return withCopy(site.store, async (copy, trust) => {
      await pack(sqliteFile(copy), trust.secrets, part, encrypter);
      checkFree(file);
      putInPlace(part, path.resolve(file));
      return examine(copy, { ...trust, progress });
    });
  });
}
