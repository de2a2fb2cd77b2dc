// The tree's two hashes by Node's own SHA-256, for work that goes over the whole log.
import { hash } from 'node:crypto';
import { HASH_SIZE, type Hash } from '@/lib/log/merkle';
import { MAX_ENTRY_BYTES } from '@/lib/log/tiles';

const leaf = Buffer.alloc(1 + MAX_ENTRY_BYTES);
const node = Buffer.alloc(1 + 2 * HASH_SIZE, 1);

/** Asked for as a buffer, each digest gets an allocation of its own, which takes twice as long. */
const sha256 = (bytes: Uint8Array) => Buffer.from(hash('sha256', bytes, 'binary'), 'binary');

export function quickLeafHash(entry: Uint8Array): Hash {
  leaf.set(entry, 1);
  return sha256(new Uint8Array(leaf.buffer, leaf.byteOffset, 1 + entry.length));
}

export function quickNodeHash(left: Hash, right: Hash): Hash {
  node.set(left, 1);
  node.set(right, 1 + HASH_SIZE);
  return sha256(node);
}
