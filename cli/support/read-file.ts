import { readFileSync, statSync } from 'node:fs';
import { decodeFile } from '@/lib/decode';
import { refuse, tooLarge } from '@/lib/refusal';

export const ENCODING_OPTION = [
  '--encoding <name>',
  'the file’s encoding, if it is not UTF-8',
] as const;

/** Reads a file that the user named, refusing one past `limit` bytes before it is opened. */
export function readUserFile(file: string, limit: number, encoding?: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory())
    throw refuse('file.missing', `There is no file at ${file}.`, 'Check the path.');
  if (stats.size > limit) throw tooLarge(limit);
  return decodeFile(readFileSync(file), encoding);
}
