import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { vouchForRotation } from '@/lib/log/rotation';
import { rotateKey, startNewOrigin } from '@/server/keys/rotate';
import { treeOf } from '@/server/keys/signer';
import { keyRotated } from '@/server/keys/subject';
import { newLogKey, signerOf } from '@/server/secrets';
import { publish, refusal } from '../support/site';
import {
  addViews,
  CHARTER,
  chartered,
  entriesOf,
  faultIn,
  forge,
  lastOfKind,
  readerOf,
  realSigner,
  serveLog,
} from './reader';

const says = (words) => expect.stringMatching(words);

async function setUp(views = 0) {
  const stage = await chartered();
  await addViews(stage, views);
  return { stage, reader: await readerOf(stage), ...stage };
}

const withdraw = (stage, body) =>
  forge(stage, stage.cast.architect, (act) => act.move([body], 'restricted', 'withdrawal'));

const keptBy = ({ state }) =>
  readdirSync(state, { recursive: true })
    .filter((file) => file.endsWith('.json'))
    .map((file) => readFileSync(path.join(state, file), 'utf8'))
    .join();

const ERRATUM = {
  state: 'verified',
  wrong: 'ten',
  right: 'twelve',
  cause: 'A slip',
  caughtBy: 'A reader',
};

test('a later run fetches only what is new and says so, and --full fetches it all', async () => {
  const { stage, reader } = await setUp(520);
  await reader.verify();
  const before = stage.site.head.size;
  await addViews(stage, 3);

  const report = await reader.verify();
  expect(report.outcome).toBe('verified');
  expect(report.checked.join()).toContain(`${before} entries checked before and 4 new entries`);
  expect(report.notChecked.join()).toMatch(/Only what is new was fetched.*--full/);
  expect(reader.asked.filter((url) => url.startsWith('/log/'))).toEqual([
    '/log/checkpoint',
    `/log/tile/entries/002.p/${before + 4 - 512}`,
    '/log/bodies/2',
  ]);
  expect(reader.asked).toContain('/restricted/2');
  expect(reader.asked).not.toContain('/restricted/1');

  expect((await reader.verify({ full: true })).notChecked.join()).not.toContain('--full');
  expect(reader.asked).toEqual(
    expect.arrayContaining(['/log/tile/entries/000', '/log/bodies/0', '/restricted/1']),
  );
});

test('a later run follows old texts that are published or withdrawn, and keeps none that is withdrawn', async () => {
  const { stage, site, cast, reader } = await setUp();
  const { title } = (await lastOfKind(stage, 'restricted.created')).texts;
  await site.run('errata.draft', ERRATUM, cast.clerk);
  await addViews(stage, 300);
  await reader.verify();
  expect(keptBy(reader)).toContain(`"commitment":"${title}"`);

  await publish(stage);
  await withdraw(stage, title);
  const report = await reader.verify();
  expect(report.summary).toMatch(/^Verified/);
  expect(report.checked.join()).toContain('entries withdrew 1 and erased 0');
  expect(reader.asked).toContain('/errata/1');
  expect(keptBy(reader)).not.toContain(`"commitment":"${title}"`);
});

test('an edition that is withdrawn must no longer be served', async () => {
  const { stage, site, cast, reader } = await setUp();
  const { index: entry, texts } = await lastOfKind(stage, 'documents.published');
  await reader.verify();
  await site.run(
    'withdrawals.withdraw',
    { texts: [texts.source], reason: 'A leak' },
    cast.architect,
  );
  expect((await reader.verify()).summary).toMatch(/^Verified/);
  reader.overlay.set('/constitution.md', CHARTER);
  expect(faultIn(await reader.verify())).toEqual({
    check: 'served',
    entry,
    says: says(/still served/),
  });
});

test('a fault is not forgotten by the next run', async () => {
  const { reader } = await setUp(300);
  await reader.verify();
  reader.overlay.set('/log/bodies/0', (json) => json.replace('ten crowns', 'two crowns'));
  expect((await reader.verify({ full: true })).outcome).toBe('wrong');
  expect((await reader.verify()).outcome).toBe('wrong');
});

test.each(['/log/bodies/0', '/constitution'])(
  'a site that publishes and withdraws just before %s is asked for is verified',
  async (moment) => {
    const { stage, site, cast, reader } = await setUp();
    await site.run('errata.draft', ERRATUM, cast.clerk);
    reader.before = async (url) => {
      if (url !== moment) return;
      reader.before = null;
      await publish(stage);
      await withdraw(stage, (await lastOfKind(stage, 'restricted.created')).texts.title);
    };
    expect(await reader.verify()).toMatchObject({
      summary: says(/^Verified/),
      checkpoint: (await site.store.head()).checkpoint,
    });
    expect(reader.before).toBe(null);
  },
);

test('a site cannot escape a verdict by adding views, and gets none by never standing still', async () => {
  const { stage, site, cast, reader } = await setUp();
  reader.overlay.set('/status.json', '{}');
  const { id } = await site.store.reader.restrictedRecord.findFirst();
  reader.before = (url) =>
    url === '/status.json' && site.run('restricted.view', { id, purpose: 'Noise' }, cast.architect);
  expect((await reader.verify()).outcome).toBe('wrong');
  reader.before = (url) => url === '/status.json' && addViews(stage, 0);
  expect(await reader.verify()).toMatchObject({
    outcome: 'unfinished',
    summary: says(/kept changing/),
  });
});

test('a reader’s memory that is damaged is not taken for none', async () => {
  const { reader } = await setUp();
  await reader.verify();
  writeFileSync(path.join(reader.state, readdirSync(reader.state)[0], 'seen.json'), '{');
  expect((await refusal(reader.verify())).rule).toBe('verify.memory');
});

test('a reader with the old key follows two changes, and keeps their memory under the new key', async () => {
  const { stage, site, location, clock, reader } = await setUp();
  const retired = realSigner(stage);
  await reader.verify();
  await rotateKey(location, () => clock.now);
  const { key } = await rotateKey(location, () => clock.now);
  await site.catchUp();

  const report = await reader.verify();
  expect(report).toMatchObject({ outcome: 'verified', key });
  expect(report.checked[0]).toContain('through 2 changes that both keys vouched for');
  expect((await reader.verify({ key })).checked.join()).toContain('that you saw before');

  serveLog(reader, await entriesOf(stage), { signer: retired });
  expect(faultIn(await reader.verify())).toMatchObject({
    check: 'signature',
    says: says(/newest key/),
  });
});

test.each([
  [
    'that the old key did not sign',
    (tree, old, thief) => ({
      ...vouchForRotation(tree, old, thief),
      fromSignature: vouchForRotation(tree, thief, thief).fromSignature,
    }),
  ],
  [
    'made for another history',
    (tree, old, thief) => vouchForRotation({ ...tree, root: new Uint8Array(32) }, old, thief),
  ],
])('a change of key %s is named', async (_, rotation) => {
  const { stage, site, cast, reader } = await setUp();
  const old = realSigner(stage);
  const thief = signerOf(newLogKey(old.name));
  const facts = rotation(treeOf(site.head), old, thief);
  const {
    entries: [entry],
  } = await forge(stage, cast.architect, (act) => act.append(keyRotated, facts, {}));
  serveLog(reader, await entriesOf(stage), { signer: thief });
  expect(faultIn(await reader.verify())).toEqual({
    check: 'signature',
    entry,
    says: says(/old key did not sign/),
  });
});

test('a new origin is not followed silently, and its key is told what was lost', async () => {
  const { site, location, clock, reader } = await setUp();
  await reader.verify();
  const { key, entry } = await startNewOrigin(location, [], () => clock.now);
  await site.catchUp();
  expect(faultIn(await reader.verify())).toMatchObject({
    check: 'signature',
    says: says(/restored from a backup/),
  });
  const report = await reader.verify({ key });
  expect(report.summary).toMatch(/^Verified/);
  expect(report.notChecked.join()).toContain(`At entry ${entry} the site was restored`);
});
