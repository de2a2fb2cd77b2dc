// The signed head of the log, as in c2sp.org/tlog-checkpoint.
import { base64 } from '@scure/base';
import { HASH_SIZE, type Tree } from './merkle';
import { decodeBase64, NoteError, openNote, signNote, type Signer, type VerifierKey } from './note';

/** The log's name, which is also its key's: the address of /log without the scheme. */
export function originOf(siteUrl: string): string {
  const { host, pathname } = new URL(siteUrl);
  return `${host}${pathname.replace(/\/$/, '')}/log`.replaceAll('+', '%2B');
}

export function signCheckpoint({ size, root }: Tree, signer: Signer): string {
  return signNote(`${signer.name}\n${size}\n${base64.encode(root)}\n`, signer);
}

/** What a checkpoint claims, whoever signed it. */
export function parseCheckpoint(note: string): Tree & { origin: string } {
  const [origin = '', size = '', encodedRoot = ''] = note.split('\n', 3);
  const root = decodeBase64(encodedRoot, 'root');
  if (!/^(0|[1-9]\d{0,14})$/.test(size) || root.length !== HASH_SIZE) {
    throw new NoteError('The checkpoint does not give a size and a root.');
  }
  return { origin, size: Number(size), root };
}

export async function openCheckpoint(note: string, key: VerifierKey): Promise<Tree> {
  const { origin, ...tree } = parseCheckpoint(await openNote(note, key));
  if (origin !== key.name) throw new NoteError(`The checkpoint is not that of ${key.name}.`);
  return tree;
}
