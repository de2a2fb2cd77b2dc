import { formatOf } from '@/lib/document/edition';
import { MAX_DOCUMENT_BYTES } from '@/lib/document/limits';
import { refuse } from '@/lib/refusal';
import type { Budget } from '@/server/worker/budget';
import { readUserFile } from './read-file';

export async function readDocument(file: string, encoding?: string, given?: Budget) {
  const source = readUserFile(file, MAX_DOCUMENT_BYTES, encoding);
  if (!/\S/.test(source)) throw refuse('document.empty', `${file} is empty.`, 'Check the file.');
  const budget = given ?? new (await import('@/server/worker/budget')).Budget();
  return { source, ...(await budget.inWorker('parseDocument', source, formatOf(file))) };
}

/** A file's words must not steer the terminal. */
export const printLines = (lines: string[], print = console.log) =>
  print(lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n'));
