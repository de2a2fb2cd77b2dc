import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { generateIdentity, identityToRecipient } from 'age-encryption';
import { describe, expect, test } from 'vitest';
import { knownFrom, moveAnchor } from '@/server/anchor/anchor';
import { audit, rebuild } from '@/server/audit/audit';
import { backup } from '@/server/backup/backup';
import { restore } from '@/server/backup/restore';
import { rotateKey } from '@/server/keys/rotate';
import { readSecrets, replaceSecrets } from '@/server/secrets';
import { newFolder, onrecord, opened, restoredFrom, savedCopy, tamper } from '../support/host';
import { emptyLocation, newSite, refusal } from '../support/site';

const { site, cast, location } = await newSite();
const DETAILS = 'What only the authorized may read';
const { id } = await site.run(
  'restricted.create',
  { title: 'A record', reason: 'A reason', details: DETAILS },
  cast.architect,
);
const view = (from) => from.run('restricted.view', { id, purpose: 'To read' }, cast.architect);
const newFile = (contents) => {
  const file = path.join(newFolder(), 'file');
  if (contents !== undefined) writeFileSync(file, contents);
  return file;
};
const checkpointOf = ({ head }) => knownFrom(head.checkpoint, 'the mirror', '');

/** The refusal that a restore ends in, having written nothing. */
async function refusedRestore(file, options) {
  const place = await emptyLocation();
  const refused = await refusal(restore(place, file, options));
  expect(readdirSync(place.folder)).toEqual([]);
  return refused;
}

test('the two commands need nothing else, and the site comes back whole', async () => {
  const file = newFile();
  expect(await onrecord(location, 'backup', file, '--plaintext')).toMatchObject({
    status: 0,
    err: '',
  });
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  const empty = await emptyLocation();
  const place = { ...empty, folder: path.join(empty.folder, 'not', 'there') };
  expect(await onrecord(place, 'restore', file)).toMatchObject({
    status: 0,
    out: expect.stringContaining(site.verifierKey),
    err: '',
  });

  await site.catchUp();
  const back = await opened(place);
  expect(back.head).toEqual(site.head);
  expect((await back.store.reader.entry.findFirst({ orderBy: { index: 'desc' } })).kind).toBe(
    'backup.taken',
  );
  expect(await view(back)).toEqual({ details: DETAILS });
  expect(await back.ask('accounts.me', {}, cast.alder)).toMatchObject({ id: cast.alder.account });
  await expect(back.store.write((db) => db.entry.deleteMany())).rejects.toThrow();
});

test('a backup taken while commands run is of one moment', async () => {
  let done = false;
  const file = newFile();
  const saving = onrecord(location, 'backup', file, '--plaintext').finally(() => (done = true));
  while (!done) await view(site);
  expect((await saving).status).toBe(0);
  expect((await audit(await restoredFrom(file))).findings.total).toBe(0);
});

describe('encryption', () => {
  test('without a key, a passphrase or --plaintext, nothing is written or logged', async () => {
    const [file, { size }] = [newFile(), await site.store.head()];
    expect((await onrecord(location, 'backup', file)).status).toBe(2);
    expect((await refusal(backup(site, file, { passphrase: 'short' }))).rule).toBe(
      'backup.passphrase',
    );
    const secret = await generateIdentity();
    expect((await refusal(backup(site, file, { recipients: [secret] }))).reason).not.toContain(
      secret,
    );
    expect((await refusal(backup(site, path.join(file, 'deeper'), 'plaintext'))).rule).toBe(
      'file.missing',
    );
    expect([readdirSync(path.dirname(file)), (await site.store.head()).size]).toEqual([[], size]);
  });

  test('any one recipient opens it, from a key file as Windows saves it', async () => {
    const [first, second, other] = [
      await generateIdentity(),
      await generateIdentity(),
      await generateIdentity(),
    ];
    const file = await savedCopy(site, {
      recipients: await Promise.all([first, second].map(identityToRecipient)),
    });
    expect(readFileSync(file, 'latin1')).toMatch(/^age-encryption\.org\/v1\n-> X25519 /);
    expect((await refusedRestore(file)).next).toMatch(/--identity/);
    expect((await refusedRestore(file, { identities: () => [other] })).reason).toMatch(
      /This key does not open/,
    );
    const keys = newFile(`\ufeff# created: today\r\n${second}\r\n\r\n`);
    expect(
      await onrecord(await emptyLocation(), 'restore', file, '--identity', keys),
    ).toMatchObject({ status: 0, err: '' });
  });

  test('a passphrase is the same from the environment and from a file', async () => {
    const [file, passphrase] = [newFile(), 'wren café lantern thimble'];
    expect(
      (await onrecord({ ...location, env: { ONRECORD_PASSPHRASE: passphrase } }, 'backup', file))
        .status,
    ).toBe(0);
    expect((await refusedRestore(file, { passphrase: () => 'another' })).reason).toMatch(
      /This passphrase does not open/,
    );
    const saved = newFile(`\ufeff${passphrase.normalize('NFD')}\r\n`);
    expect(
      (await onrecord(await emptyLocation(), 'restore', file, '--passphrase-file', saved)).status,
    ).toBe(0);
  });

  test('an encrypted file that was cut short or altered is refused', async () => {
    const identity = await generateIdentity();
    const whole = readFileSync(
      await savedCopy(site, { recipients: [await identityToRecipient(identity)] }),
    );
    const altered = Buffer.from(whole);
    altered[1000] ^= 1;
    for (const bytes of [whole.subarray(0, 40), whole.subarray(0, -1), altered])
      expect((await refusedRestore(newFile(bytes), { identities: () => [identity] })).rule).toBe(
        'backup.damaged',
      );
  });
});

describe('checking before writing', () => {
  test('what is not a whole backup is refused', async () => {
    const whole = readFileSync(await savedCopy(site));
    expect((await refusedRestore(newFile())).rule).toBe('file.missing');
    for (const bytes of ['', '# A document', gzipSync('A document')])
      expect((await refusedRestore(newFile(bytes))).rule).toBe('backup.format');
    expect((await refusedRestore(newFile(whole.subarray(0, -9)))).rule).toBe('backup.damaged');
  });

  test('a text that was edited in the file is named', async () => {
    const database = gunzipSync(readFileSync(await savedCopy(site)));
    database.write('Wh0t', database.indexOf(DETAILS));
    expect((await refusedRestore(newFile(gzipSync(database)))).reason).toMatch(
      /The text "details" of entry \d+ .* was edited/,
    );
  });

  test('a site with an edited row is saved with a warning, and comes back only when asked', async () => {
    const edited = await restoredFrom(await savedCopy(site));
    await tamper(edited, (db) => db.tenure.deleteMany({ where: { role: 'reporter' } }));
    const file = newFile();
    expect(await onrecord(edited, 'backup', file, '--plaintext')).toMatchObject({
      status: 1,
      out: expect.stringContaining('Tenure row'),
    });
    expect((await refusedRestore(file)).next).toMatch(/--despite-faults/);
    expect(
      (await rebuild(await restoredFrom(file, { despiteFaults: true }))).findings.counts.rebuild,
    ).toBe(1);
  });

  test('neither command overwrites anything', async () => {
    const file = await savedCopy(site);
    const bytes = readFileSync(file);
    expect((await refusal(backup(site, file, 'plaintext'))).rule).toBe('backup.exists');
    expect(readFileSync(file).equals(bytes)).toBe(true);
    expect((await refusal(restore(location, file))).rule).toBe('site.exists');

    const [place, { location: another }] = [await emptyLocation(), await newSite()];
    replaceSecrets(place.folder, readSecrets(another.folder));
    expect((await refusal(restore(place, file))).reason).toMatch(/secrets of another site/);
    expect(readSecrets(place.folder)).toEqual(readSecrets(another.folder));
  });
});

describe('a backup that is behind what was published', () => {
  test('is refused by the anchor that outlived the database; one that is not behind is taken', async () => {
    const old = await savedCopy(site);
    const recent = await savedCopy(site);
    const place = await emptyLocation();
    replaceSecrets(place.folder, readSecrets(location.folder));
    moveAnchor(place.folder, site.head);
    expect((await refusal(restore(place, old))).rule).toBe('restore.behind');
    await restore(place, recent);
    expect((await opened(place)).head.checkpoint).toBe(site.head.checkpoint);
  });

  test('is refused by a mirror or a saved checkpoint, and then starts a new origin that cites it', async () => {
    const file = await savedCopy(site);
    const { size } = site.head;
    await view(site);
    const mirror = newFolder();
    mkdirSync(path.join(mirror, 'log'));
    writeFileSync(path.join(mirror, 'log/checkpoint'), site.head.checkpoint);
    const place = await emptyLocation();
    expect(await onrecord(place, 'restore', file, '--published', mirror)).toMatchObject({
      status: 1,
      err: expect.stringContaining('--new-origin'),
    });

    const saved = newFile(`\ufeff${site.head.checkpoint.replaceAll('\n', ' \r\n')}`);
    expect(
      (await onrecord(place, 'restore', file, '--published', saved, '--new-origin')).status,
    ).toBe(0);
    const back = await opened(place);
    expect(back.head.checkpoint).toMatch(
      new RegExp(`^record\\.test/log/[0-9a-f]{8}\\n${size + 1}\\n`),
    );
    const { bodies } = await back.ask('log.bodies', { bundle: Math.floor(size / 256) });
    expect(bodies.filter(({ entry }) => entry === size).map(({ text }) => text)).toContain(
      site.head.checkpoint,
    );

    // The loss is on the record now, so the same checkpoint does not stop the next restore.
    await restoredFrom(await savedCopy(back), { published: [checkpointOf(site)] });
    expect((await refusedRestore(file, { published: [checkpointOf(back)] })).rule).toBe(
      'restore.behind',
    );
  });

  test('is refused though the later checkpoint was signed by a key that it does not know', async () => {
    const file = await savedCopy(site);
    const later = await restoredFrom(file);
    await rotateKey(later);
    expect(
      (await refusedRestore(file, { published: [checkpointOf(await opened(later))] })).rule,
    ).toBe('restore.behind');
  });

  test('a checkpoint of another site is a mistake, not a loss', async () => {
    const published = [checkpointOf((await newSite({ url: 'http://other.test' })).site)];
    const folder = newFile();
    expect(
      (await refusal(restore({ folder }, await savedCopy(site), { published, newOrigin: true })))
        .rule,
    ).toBe('origin.other');
    expect(existsSync(folder)).toBe(false);
  });
});
