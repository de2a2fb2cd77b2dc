import { expect, test } from 'vitest';
import { openCheckpoint } from '@/lib/log/checkpoint';
import { commit } from '@/lib/log/entry';
import { checkConsistency, checkInclusion, leafHash, rootOf, splitHashes } from '@/lib/log/merkle';
import { parseVerifierKey } from '@/lib/log/note';
import { decodeBundle, tilePath, widthAt } from '@/lib/log/tiles';
import { consistencyProof, inclusionProof } from '@/server/log/tiles';
import { newSite } from '../support/site';
import { pageText, visit } from '../support/visit';

const { site, cast } = await newSite();
const key = parseVerifierKey(site.verifierKey);
const served = async () => openCheckpoint(await pageText(site, '/log/checkpoint'), key);

const { id } = await site.run(
  'restricted.create',
  { title: 'T', reason: 'R', details: 'D' },
  cast.architect,
);
const earlier = await served();
await Promise.all(
  Array.from({ length: 600 }, () =>
    site.run('restricted.view', { id, purpose: 'P' }, cast.architect),
  ),
);
const tree = await served();

async function tile(level, index, size = tree.size) {
  const response = await visit(
    site,
    `/log/${tilePath({ level, index, width: widthAt(size, { level, index }) })}`,
  );
  expect(response.headers.get('cache-control')).toContain('immutable');
  return new Uint8Array(await response.arrayBuffer());
}

const entries = (await Promise.all([0, 1, 2].map((index) => tile('entries', index)))).flatMap(
  decodeBundle,
);
const leaves = entries.map(leafHash);

test('the served entries give the root of the signed checkpoint', () => {
  expect(entries).toHaveLength(earlier.size + 600);
  expect(rootOf(leaves)).toEqual(tree.root);
});

test('the hash tiles agree with the entries', async () => {
  expect(splitHashes(await tile(0, 1))).toEqual(leaves.slice(256, 512));
  expect(splitHashes(await tile(1, 0))).toEqual([
    rootOf(leaves.slice(0, 256)),
    rootOf(leaves.slice(256, 512)),
  ]);
});

test('the partial tiles of an earlier checkpoint are still served, and none beyond the log', async () => {
  expect(rootOf(splitHashes(await tile(0, 0, earlier.size)))).toEqual(earlier.root);
  for (const path of [
    'tile/0/002',
    'tile/entries/003.p/1',
    'tile/2/000.p/1',
    'tile/0/x999/x999/x999/999',
    'bodies/3',
  ]) {
    expect((await visit(site, `/log/${path}`)).status, path).toBe(404);
  }
});

test('proofs made from the stored tiles hold', async () => {
  const { reader } = site.store;
  expect(
    checkConsistency(earlier, await consistencyProof(reader, earlier.size, tree.size), tree),
  ).toBe(true);
  for (const index of [0, 255, 256, tree.size - 1]) {
    expect(
      checkInclusion(leaves[index], index, await inclusionProof(reader, index, tree.size), tree),
    ).toBe(true);
  }
});

test('each served body gives a commitment of its entry', async () => {
  const { bodies } = await (await visit(site, '/log/bodies/0')).json();
  expect(bodies.map(({ text }) => text)).toEqual(expect.arrayContaining(['T', 'R']));
  for (const { entry, salt, text } of bodies) {
    expect(Buffer.from(entries[entry]).toString()).toContain(
      commit(Buffer.from(salt, 'base64url'), Buffer.from(text)),
    );
  }
});

test('a view shows only its kind and its time', () => {
  expect(JSON.parse(Buffer.from(entries.at(-1)).toString())).toEqual({
    kind: 'view',
    v: 1,
    time: site.now(),
    facts: expect.any(String),
  });
});
