import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Frontier, leafHash, rootOf } from '@/lib/log/merkle';
import { MAX_ENTRY_BYTES } from '@/lib/log/tiles';
import { quickLeafHash, quickNodeHash } from '@/server/log/hashing';

test('the quick hashes give the same tree as the portable ones', () => {
  const longest = new Uint8Array(MAX_ENTRY_BYTES).fill(7);
  fc.assert(
    fc.property(fc.array(fc.uint8Array({ maxLength: 200 }), { maxLength: 40 }), (short) => {
      const entries = [longest, ...short];
      const tree = new Frontier();
      for (const entry of entries) tree.append(quickLeafHash(entry), quickNodeHash);
      expect([...tree.root()]).toEqual([...rootOf(entries.map(leafHash))]);
    }),
    { seed: 1, numRuns: 30 },
  );
});
