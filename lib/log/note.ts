// Ed25519 notes, as in c2sp.org/signed-note.
import { verifyAsync } from '@noble/ed25519';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';

const ED25519 = Uint8Array.of(1);
const KEY_ID_BYTES = 4;

export class NoteError extends Error {}

export interface VerifierKey {
  name: string;
  publicKey: Uint8Array;
}

export interface Signer extends VerifierKey {
  sign(message: Uint8Array): Uint8Array;
}

function keyId({ name, publicKey }: VerifierKey): Uint8Array {
  return sha256(concatBytes(utf8ToBytes(`${name}\n`), ED25519, publicKey)).slice(0, KEY_ID_BYTES);
}

export function decodeBase64(text: string, what: string): Uint8Array {
  try {
    return base64.decode(text);
  } catch {
    throw new NoteError(`The ${what} is not base64.`);
  }
}

export function formatVerifierKey(key: VerifierKey): string {
  const material = base64.encode(concatBytes(ED25519, key.publicKey));
  return `${key.name}+${bytesToHex(keyId(key))}+${material}`;
}

export function parseVerifierKey(text: string): VerifierKey {
  const [, name, material] = /^([^\s+]+)\+[0-9a-f]{8}\+(\S+)$/.exec(text) ?? [];
  if (!name || !material) throw new NoteError('A verifier key has the form name+id+key.');
  const key = { name, publicKey: decodeBase64(material, 'key').slice(1) };
  if (key.publicKey.length !== 32 || formatVerifierKey(key) !== text) {
    throw new NoteError('The verifier key is mistyped, or is not an Ed25519 key.');
  }
  return key;
}

export function signNote(text: string, signer: Signer): string {
  const signature = concatBytes(keyId(signer), signer.sign(utf8ToBytes(text)));
  return `${text}\n— ${signer.name} ${base64.encode(signature)}\n`;
}

export async function isSignedBy(key: VerifierKey, message: Uint8Array, signature: Uint8Array) {
  return (
    signature.length === 64 && verifyAsync(signature, message, key.publicKey, { zip215: false })
  );
}

/** Returns the note's text if `key` signed it. Other keys' signatures are ignored. */
export async function openNote(note: string, key: VerifierKey): Promise<string> {
  const gap = note.lastIndexOf('\n\n');
  if (gap < 0 || !note.endsWith('\n') || /[^\n -\u{10ffff}]/u.test(note)) {
    throw new NoteError('This is not a signed note.');
  }
  const text = note.slice(0, gap + 1);
  const id = bytesToHex(keyId(key));
  let signed = false;
  for (const line of note.slice(gap + 2, -1).split('\n')) {
    const [, name, encoded] = /^— (\S+) (\S+)$/.exec(line) ?? [];
    if (!encoded) throw new NoteError('A signature line is malformed.');
    const bytes = decodeBase64(encoded, 'signature');
    if (name !== key.name || bytesToHex(bytes.subarray(0, KEY_ID_BYTES)) !== id) continue;
    signed = await isSignedBy(key, utf8ToBytes(text), bytes.subarray(KEY_ID_BYTES));
    if (!signed) throw new NoteError(`The signature of ${key.name} does not match the text.`);
  }
  if (!signed) throw new NoteError(`The note is not signed by this key of ${key.name}.`);
  return text;
}
