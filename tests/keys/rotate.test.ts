import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openCheckpoint } from '@/lib/log/checkpoint';
import { parseVerifierKey } from '@/lib/log/note';
import { checkRotation } from '@/lib/log/rotation';
import { moveAnchor, readAnchors } from '@/server/anchor/anchor';
import { audit } from '@/server/audit/audit';
import { rotateKey, startNewOrigin } from '@/server/keys/rotate';
import { newLogKey, readSecrets, replaceSecrets, secretsFile } from '@/server/secrets';
import { openSite } from '@/server/site/open';
import { onrecord, opened, restoredFrom, savedCopy, signAgain, tamper } from '../support/host';
import { newSite, refusal } from '../support/site';

const grow = (site) => site.run('accounts.link', { handle: 'clerk' }, 'host');
const treeOf = (site, key = site.verifierKey) =>
  openCheckpoint(site.head.checkpoint, parseVerifierKey(key));
const faults = async (location) =>
  (await audit(location)).findings.listed.map(({ fault }) => fault);

async function publicFacts(site, index) {
  const { bodies } = await site.ask('log.bodies', { bundle: 0 });
  return JSON.parse(bodies.find(({ entry }) => entry === index).text);
}

test('both keys vouch for a rotation, and a running site goes on with the new key', async () => {
  const { site, location } = await newSite();
  const [old, before, { signingKey }] = [
    site.verifierKey,
    await treeOf(site),
    readSecrets(location.folder),
  ];
  const { status, out } = await onrecord(location, 'rotate-key');
  expect(status).toBe(0);
  await grow(site);

  expect(`${site.verifierKey}\n`).toBe(out);
  expect((await treeOf(site)).size).toBe(before.size + 2);
  await expect(treeOf(site, old)).rejects.toThrow(/not signed by this key/);
  const { kind, data } = await publicFacts(site, before.size);
  expect([kind, data.from, data.to]).toEqual(['key.rotated', old, site.verifierKey]);
  await checkRotation(data, before);
  expect(readFileSync(secretsFile(location.folder), 'utf8')).not.toContain(
    signingKey.split('\n')[1],
  );
  expect(await faults(location)).toEqual([]);
});

test('rotations that race each hand over from the key before', async () => {
  const { location } = await newSite();
  const runs = await Promise.all([
    onrecord(location, 'rotate-key'),
    onrecord(location, 'rotate-key'),
  ]);
  expect(runs.map(({ status }) => status)).toEqual([0, 0]);
  expect(runs.map(({ out }) => out.trim())).toContain((await opened(location)).verifierKey);
  expect(await faults(location)).toEqual([]);
});

test('a crash on either side of the commit leaves a site that opens', async () => {
  const { site, location } = await newSite();
  const old = readSecrets(location.folder);
  replaceSecrets(location.folder, { ...old, next: newLogKey(old.origin) });
  expect((await opened(location)).verifierKey).toBe(site.verifierKey);

  const { key } = await rotateKey(location);
  const { origin, signingKey } = readSecrets(location.folder);
  replaceSecrets(location.folder, { ...old, next: { origin, signingKey } });
  const after = await opened(location);
  expect(after.verifierKey).toBe(key);
  expect((await opened(await restoredFrom(await savedCopy(after)))).verifierKey).toBe(key);
});

test('a host that holds only the old key stops, and a retired key cannot sign again', async () => {
  const { site, location } = await newSite();
  const old = readSecrets(location.folder);
  await rotateKey(location);
  replaceSecrets(location.folder, old);
  expect((await refusal(site.catchUp())).next).toMatch(/copy its secrets\.json here/);
  await tamper(location, (db) => signAgain(db, location));
  expect(await faults(location)).toEqual([expect.stringMatching(/a key that the log has retired/)]);
});

test('a log that is behind its anchor goes on only under a new origin, which cites what was lost', async () => {
  const { site } = await newSite();
  const location = await restoredFrom(await savedCopy(site));
  const { size } = site.head;
  await grow(site);
  moveAnchor(location.folder, site.head);
  expect((await refusal(openSite(location))).rule).toBe('anchor.broken');
  expect((await refusal(rotateKey(location))).rule).toBe('anchor.broken');

  const { entry, key } = await startNewOrigin(location, []);
  expect([entry, parseVerifierKey(key).name]).toEqual([
    size,
    expect.stringMatching(/^record\.test\/log\/[0-9a-f]{8}$/),
  ]);
  const after = await opened(location);
  expect((await publicFacts(after, entry)).data).toEqual({
    origin: 'record.test/log',
    size: size + 1,
    root: site.head.checkpoint.split('\n')[2],
    to: key,
  });
  expect(readAnchors(location.folder, 'record.test/log')[0].note).toBe(site.head.checkpoint);
  await rotateKey(location);
  expect(await faults(location)).toEqual([]);
});
