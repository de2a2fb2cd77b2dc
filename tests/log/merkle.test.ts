import { bytesToHex as hex, hexToBytes as bytes } from '@noble/hashes/utils.js';
import { describe, expect, test } from 'vitest';
import * as merkle from '@/lib/log/merkle';
import { hasShared, sharedJson } from '../support/shared';

const { checkConsistency, checkInclusion, leafHash, proveConsistency, proveInclusion } = merkle;

const reader = (leaves) => (height, index) =>
  merkle.rootOf(leaves.slice(index * 2 ** height, (index + 1) * 2 ** height));
const treeOf = (leaves, size) => ({ size, root: merkle.rootOf(leaves.slice(0, size)) });

/** Every way to spoil a proof by one hash: each changed, one dropped, one added. */
function spoiled(proof) {
  const other = leafHash(Uint8Array.of(255, 255));
  const changed = proof.map((_, at) => proof.with(at, other));
  return [...changed, [...proof, other], ...(proof.length ? [proof.slice(0, -1)] : [])];
}

describe('every tree up to 40 leaves', () => {
  const leaves = Array.from({ length: 40 }, (_, n) => leafHash(Uint8Array.of(n)));
  const read = reader(leaves);

  test('proves each leaf, and accepts no spoiled proof', async () => {
    for (let size = 1; size <= leaves.length; size++) {
      const tree = treeOf(leaves, size);
      for (let index = 0; index < size; index++) {
        const proof = await proveInclusion(read, index, size);
        expect(checkInclusion(leaves[index], index, proof, tree)).toBe(true);
        expect(checkInclusion(leaves[index], index + 1, proof, tree)).toBe(false);
        expect(spoiled(proof).some((p) => checkInclusion(leaves[index], index, p, tree))).toBe(
          false,
        );
      }
    }
  });

  test('proves that it extends each smaller tree, and no other', async () => {
    for (let size = 1; size <= leaves.length; size++) {
      const tree = treeOf(leaves, size);
      for (let oldSize = 0; oldSize <= size; oldSize++) {
        const old = treeOf(leaves, oldSize);
        const proof = await proveConsistency(read, oldSize, size);
        expect(checkConsistency(old, proof, tree)).toBe(true);
        expect(checkConsistency({ ...old, root: leafHash(old.root) }, proof, tree)).toBe(false);
        expect(spoiled(proof).some((p) => checkConsistency(old, p, tree))).toBe(false);
      }
    }
  });
});

test.skipIf(!hasShared)('agrees with the RFC 6962 vectors', async () => {
  const vectors = sharedJson('vectors/merkle-rfc6962.json');
  const leaves = vectors.leaves.map((leaf) => leafHash(bytes(leaf)));
  const read = reader(leaves);
  expect(vectors.rootsBySize.map((_, size) => hex(treeOf(leaves, size).root))).toEqual(
    vectors.rootsBySize,
  );
  for (const { leafIdx, treeSize, root, leafHash, proof } of vectors.inclusion) {
    expect((await proveInclusion(read, leafIdx, treeSize)).map(hex)).toEqual(proof);
    const tree = { size: treeSize, root: bytes(root) };
    expect(checkInclusion(bytes(leafHash), leafIdx, proof.map(bytes), tree)).toBe(true);
  }
  for (const { size1, size2, root1, root2, proof } of vectors.consistency) {
    expect((await proveConsistency(read, size1, size2)).map(hex)).toEqual(proof);
    const [old, tree] = [
      { size: size1, root: bytes(root1) },
      { size: size2, root: bytes(root2) },
    ];
    expect(checkConsistency(old, proof.map(bytes), tree)).toBe(true);
  }
});
