// How a log changes its signing key without its readers having to take the site's word for it.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import type { Tree } from './merkle';
import {
  decodeBase64,
  formatVerifierKey,
  isSignedBy,
  NoteError,
  parseVerifierKey,
  type Signer,
} from './note';

export const ROTATION_KIND = 'key.rotated';
/** Begins a new origin, under a key for which the old one does not vouch. */
export const RESTART_KIND = 'origin.changed';

/** The facts of a rotation: two verifier keys, and each one's signature in base64. */
export interface Rotation {
  from: string;
  to: string;
  fromSignature: string;
  toSignature: string;
}

/** It names the tree, so the new key's holder can neither move it nor rewrite what came before. */
function statement({ from, to }: Pick<Rotation, 'from' | 'to'>, { size, root }: Tree) {
  const origin = parseVerifierKey(from).name;
  const lines = ['onrecord/rotation/v1', origin, size, base64.encode(root), from, to];
  return utf8ToBytes(`${lines.join('\n')}\n`);
}

/** `before` is the tree of all the entries before the rotation's own. */
export function vouchForRotation(before: Tree, old: Signer, next: Signer): Rotation {
  const keys = { from: formatVerifierKey(old), to: formatVerifierKey(next) };
  const sign = (signer: Signer) => base64.encode(signer.sign(statement(keys, before)));
  return { ...keys, fromSignature: sign(old), toSignature: sign(next) };
}

export async function checkRotation(rotation: Rotation, before: Tree): Promise<void> {
  const [old, next] = [parseVerifierKey(rotation.from), parseVerifierKey(rotation.to)];
  if (old.name !== next.name) throw new NoteError('The two keys are those of different logs.');
  const signatures = [
    ['old', old, rotation.fromSignature],
    ['new', next, rotation.toSignature],
  ] as const;
  for (const [which, key, signature] of signatures) {
    if (await isSignedBy(key, statement(rotation, before), decodeBase64(signature, 'signature')))
      continue;
    throw new NoteError(`The ${which} key did not sign this change of key for this history.`);
  }
}
