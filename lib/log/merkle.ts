// The Merkle tree of RFC 6962. Section numbers are those of its successor, RFC 9162.
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';

export type Hash = Uint8Array;
export const HASH_SIZE = 32;

/** Gives the root of the complete subtree over leaves `index × 2^height` and the 2^height after. */
export type SubtreeReader = (height: number, index: number) => Hash | Promise<Hash>;

const LEAF = Uint8Array.of(0);
const NODE = Uint8Array.of(1);

export const leafHash = (entry: Uint8Array): Hash => sha256(concatBytes(LEAF, entry));
export const nodeHash = (left: Hash, right: Hash): Hash => sha256(concatBytes(NODE, left, right));
export const sameHash = (a: Hash, b: Hash) =>
  a.length === b.length && a.every((byte, at) => byte === b[at]);

/** The right edge of a tree: all that is needed to append to it and to know its root. */
export class Frontier {
  constructor(
    public size = 0,
    /** Roots of the tree's complete subtrees, largest first. */
    readonly roots: Hash[] = [],
  ) {}

  /** Returns the roots of the subtrees that this leaf completes, by height: the leaf is first. */
  append(leaf: Hash, join = nodeHash): Hash[] {
    const completed = [leaf];
    let hash = leaf;
    for (let below = this.size; below % 2 === 1; below = (below - 1) / 2) {
      const left = this.roots.pop();
      if (!left) throw new Error('The frontier has fewer roots than its size implies.');
      hash = join(left, hash);
      completed.push(hash);
    }
    this.roots.push(hash);
    this.size += 1;
    return completed;
  }

  root(): Hash {
    if (this.size === 0) return sha256(new Uint8Array());
    return this.roots.reduceRight((right, left) => nodeHash(left, right));
  }
}

export function rootOf(leaves: Iterable<Hash>, join = nodeHash): Hash {
  const tree = new Frontier();
  for (const leaf of leaves) tree.append(leaf, join);
  return tree.root();
}

export function splitHashes(bytes: Uint8Array): Hash[] {
  return Array.from({ length: bytes.length / HASH_SIZE }, (_, at) =>
    bytes.subarray(at * HASH_SIZE, (at + 1) * HASH_SIZE),
  );
}

/** The largest power of two below `size`. */
function split(size: number): number {
  let power = 1;
  while (power * 2 < size) power *= 2;
  return power;
}

/** §2.1.1: the root over leaves `from` up to but not including `to`. */
export async function rangeRoot(read: SubtreeReader, from: number, to: number): Promise<Hash> {
  const size = to - from;
  const left = split(size);
  if (size === 1 || left * 2 === size) return read(Math.round(Math.log2(size)), from / size);
  return nodeHash(await rangeRoot(read, from, from + left), await rangeRoot(read, from + left, to));
}

/** §2.1.3.1: the path from a leaf to the root, its sibling first. */
export async function proveInclusion(read: SubtreeReader, index: number, size: number) {
  if (index < 0 || index >= size) throw new RangeError(`No leaf ${index} in a tree of ${size}.`);
  const proof: Hash[] = [];
  for (let from = 0, to = size; to - from > 1;) {
    const middle = from + split(to - from);
    if (index < middle) {
      proof.unshift(await rangeRoot(read, middle, to));
      to = middle;
    } else {
      proof.unshift(await rangeRoot(read, from, middle));
      from = middle;
    }
  }
  return proof;
}

export interface Tree {
  size: number;
  root: Hash;
}

/**
 * The climb that both checks share. For each of `steps` proof hashes, says whether it joins from
 * the left; null if that many steps do not end at the root.
 */
function climb(node: number, last: number, steps: number): boolean[] | null {
  const fromLeft: boolean[] = [];
  const rise = () => ([node, last] = [Math.floor(node / 2), Math.floor(last / 2)]);
  for (let step = 0; step < steps; step++) {
    if (last === 0) return null;
    const left = node % 2 === 1 || node === last;
    fromLeft.push(left);
    while (left && node % 2 === 0 && node !== 0) rise();
    rise();
  }
  return last === 0 ? fromLeft : null;
}

/** §2.1.3.2 */
export function checkInclusion(leaf: Hash, index: number, proof: Hash[], tree: Tree): boolean {
  const fromLeft = index >= 0 && index < tree.size && climb(index, tree.size - 1, proof.length);
  if (!fromLeft) return false;
  const root = proof.reduce(
    (hash, sibling, step) => (fromLeft[step] ? nodeHash(sibling, hash) : nodeHash(hash, sibling)),
    leaf,
  );
  return sameHash(root, tree.root);
}

/** §2.1.4.1: what shows that the tree of `size` leaves begins with the tree of `oldSize`. */
export async function proveConsistency(read: SubtreeReader, oldSize: number, size: number) {
  if (oldSize < 0 || oldSize > size) throw new RangeError(`${oldSize} is not within ${size}.`);
  const proof: Hash[] = [];
  if (oldSize === 0) return proof;
  let [from, to] = [0, size];
  while (oldSize !== to) {
    const middle = from + split(to - from);
    if (oldSize <= middle) {
      proof.unshift(await rangeRoot(read, middle, to));
      to = middle;
    } else {
      proof.unshift(await rangeRoot(read, from, middle));
      from = middle;
    }
  }
  if (from > 0) proof.unshift(await rangeRoot(read, from, to));
  return proof;
}

/** §2.1.4.2 */
export function checkConsistency(old: Tree, proof: Hash[], tree: Tree): boolean {
  if (old.size > tree.size) return false;
  if (old.size === 0) return proof.length === 0 && sameHash(old.root, rootOf([]));
  if (old.size === tree.size) return proof.length === 0 && sameHash(old.root, tree.root);

  let [node, last] = [old.size - 1, tree.size - 1];
  while (node % 2 === 1) [node, last] = [(node - 1) / 2, Math.floor(last / 2)];
  const [start, ...path] = node === 0 ? [old.root, ...proof] : proof;
  const fromLeft = climb(node, last, path.length);
  if (!start || !fromLeft) return false;

  let [oldRoot, newRoot] = [start, start];
  path.forEach((sibling, step) => {
    if (fromLeft[step]) oldRoot = nodeHash(sibling, oldRoot);
    newRoot = fromLeft[step] ? nodeHash(sibling, newRoot) : nodeHash(newRoot, sibling);
  });
  return sameHash(oldRoot, old.root) && sameHash(newRoot, tree.root);
}
