import { signCheckpoint } from '@/lib/log/checkpoint';
import { Frontier, splitHashes, type Tree } from '@/lib/log/merkle';
import type { Signer } from '@/lib/log/note';
import { refuse } from '@/lib/refusal';
import { readSecrets, signerOf, type LogKey, type Secrets } from '../secrets';
import type { Head } from '../store/store';

export const treeOf = ({ size, frontier }: Head): Tree => ({
  size,
  root: new Frontier(frontier.length > 0 ? size : 0, splitHashes(frontier)).root(),
});

/** Ed25519 always gives the same signature, and making it again is quicker than verifying it. */
export const isSignedWith = (signer: Signer, head: Head) =>
  head.size === 0 || signCheckpoint(treeOf(head), signer) === head.checkpoint;

export function keyThatSigned(secrets: Secrets, head: Head): LogKey | undefined {
  const { origin, signingKey, next } = secrets;
  return [{ origin, signingKey }, next].find((key) => key && isSignedWith(signerOf(key), head));
}

/** The secrets in a data folder, with the one key that signed `head`. */
export function secretsFor(folder: string, head: Head): Secrets {
  const secrets = readSecrets(folder);
  const key = keyThatSigned(secrets, head);
  if (key) return { ...secrets, ...key, next: undefined };
  throw refuse(
    'site.key',
    'The log in this database was not signed with the key in secrets.json.',
    'Check that ONRECORD_DATA and DATABASE_URL belong to the same site. If the key was rotated on another host, copy its secrets.json here.',
    { status: 503 },
  );
}

export const signerFor = (folder: string, head: Head) => signerOf(secretsFor(folder, head));
