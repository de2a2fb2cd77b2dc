import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatVerifierKey } from '@/lib/log/note';
import { newLogKey, signerOf } from '@/server/secrets';
import { addViews, chartered, entriesOf, faultIn, readerOf, realSigner, serveLog } from './reader';

const stage = await chartered();
await addViews(stage, 520);
const entries = await entriesOf(stage);
const size = entries.length;
const signer = realSigner(stage);
const says = (words) => expect.stringMatching(words);

const later = (entry) =>
  Buffer.from(entry.toString().replace(/"time":(\d+)/, (_, time) => `"time":${Number(time) + 1}`));
const edited = (index) => entries.with(index, later(entries[index]));
const dropped = (index) => entries.toSpliced(index, 1);
const swapped = (index) => entries.toSpliced(index, 2, entries[index + 1], entries[index]);

test('an honest site is verified, and the report says what a first run cannot know', async () => {
  const report = await (await readerOf(stage)).verify();
  expect(report).toMatchObject({ outcome: 'verified', fault: null, key: stage.site.verifierKey });
  expect(report.checked).toContain(`Its root is that of all ${size} entries.`);
  expect(report.notChecked.join()).toMatch(
    /first check.*site’s word.*1 imported document.* 52\d private/,
  );
});

describe('with the checkpoint left as it was', () => {
  test.each([
    ['edited', edited(300), 300, /Entry 300 has been altered/],
    ['dropped', dropped(300), 300, /Entry 300 has been dropped/],
    ['reordered', swapped(255), 255, /Entry 255 is out of order: it now stands at 256/],
    ['put in', entries.toSpliced(7, 0, later(entries[6])), 7, /Entry 7 has had another entry put/],
    ['cut off', entries.slice(0, 400), 400, /Entry 400 is missing/],
  ])('an entry that is %s is named', async (_, served, entry, words) => {
    const reader = await readerOf(stage);
    serveLog(reader, served, { size });
    expect(faultIn(await reader.verify())).toEqual({ check: 'entries', entry, says: says(words) });
  });

  test.each([
    ['dropped', dropped(5), /Entry 5 has been dropped/],
    ['reordered', swapped(5), /Entry 5 is out of order/],
  ])(
    'an entry %s with its hash, as in a database, is named by its bodies',
    async (_, served, words) => {
      const reader = await readerOf(stage);
      serveLog(reader, served, { size, hashes: true });
      expect(faultIn(await reader.verify())).toEqual({
        check: 'entries',
        entry: 5,
        says: says(words),
      });
    },
  );

  test('an entry edited with its hash is narrowed to its bundle, or named to one who saw it', async () => {
    const [stranger, regular] = [await readerOf(stage), await readerOf(stage)];
    await regular.verify();
    for (const reader of [stranger, regular]) serveLog(reader, edited(300), { hashes: true });
    expect(faultIn(await stranger.verify())).toMatchObject({
      entry: null,
      says: says(/256 to 511/),
    });
    expect(faultIn(await regular.verify({ full: true }))).toMatchObject({ entry: 300 });
  });

  test('a bundle that is not there, or is not a bundle, is a fault', async () => {
    for (const instead of [404, Buffer.from('<html>')]) {
      const reader = await readerOf(stage);
      reader.overlay.set('/log/tile/entries/001', instead);
      expect(faultIn(await reader.verify())).toMatchObject({ check: 'entries', entry: 256 });
    }
  });
});

describe('signed again with the real key', () => {
  test.each([
    [
      'an edit',
      edited(size - 1),
      size - 1,
      /rewritten and signed again: entry \d+ has been altered/,
    ],
    ['a dropped entry', dropped(40), 40, /rewritten and signed again: entry 40 has been dropped/],
    [
      'a reordering in a longer log',
      [...swapped(40), entries.at(-1)],
      40,
      /entry 40 is out of order/,
    ],
    ['a truncation', entries.slice(0, 300), 300, /cut short: entry 300 and all after it/],
  ])('%s is caught by a reader who saw the log before', async (_, served, entry, words) => {
    const reader = await readerOf(stage);
    const { checkpoint } = await reader.verify();
    serveLog(reader, served, { hashes: true, signer });
    for (const full of [false, true]) {
      const report = await reader.verify({ full });
      expect(faultIn(report)).toEqual({ check: 'history', entry, says: says(words) });
      expect(report.checkpoint).toBe(checkpoint);
    }
    const [own] = readdirSync(reader.state);
    expect(readdirSync(path.join(reader.state, own, 'evidence'))).toHaveLength(2);
  });

  test.each([
    ['free text', Buffer.from('{"hello":"world"}'), /not a well-formed entry/],
    [
      'a repeated key',
      Buffer.from(entries[3].toString().replace('{', '{"kind":"view",')),
      /not a well-formed/,
    ],
    [
      'an earlier time',
      Buffer.from(
        entries
          .at(-1)
          .toString()
          .replace(/"time":\d+/, '"time":5'),
      ),
      /dated before/,
    ],
  ])('an entry with %s is named', async (_, extra, words) => {
    const reader = await readerOf(stage);
    serveLog(reader, [...entries, extra], { hashes: true, signer });
    expect(faultIn(await reader.verify())).toEqual({
      check: 'entries',
      entry: size,
      says: says(words),
    });
  });

  test('a kind from a later version asks for an upgrade, and blames nobody', async () => {
    const reader = await readerOf(stage);
    const extra = { ...JSON.parse(entries[0].toString()), v: 99 };
    serveLog(reader, [...entries, Buffer.from(JSON.stringify(extra))], { hashes: true, signer });
    expect(await reader.verify()).toMatchObject({
      outcome: 'unfinished',
      summary: says(/settings.set\/99.*Upgrade/),
    });
  });
});

test('another key under the same name, or another log’s key, is not accepted', async () => {
  const reader = await readerOf(stage);
  const elsewhere = formatVerifierKey(signerOf(newLogKey('elsewhere.test/log')));
  expect(faultIn(await reader.verify({ key: elsewhere }))).toMatchObject({
    check: 'signature',
    says: says(/another site’s/),
  });
  serveLog(reader, entries, { signer: signerOf(newLogKey(signer.name)) });
  const report = await reader.verify();
  expect(faultIn(report)).toMatchObject({ check: 'signature', says: says(/good signature/) });
  expect(report).toMatchObject({ checkpoint: null, checked: [] });
});

describe('a site that cannot be reached is not called wrong', () => {
  test.each([
    ['/log/checkpoint', 404],
    ['/log/checkpoint', '<html>Sign in to this network</html>'],
    ['/log/tile/entries/001', 503],
    ['/log/bodies/0', 429],
    ['/status.json', 500],
  ])('%s answers %s', async (address, instead) => {
    const reader = await readerOf(stage);
    reader.overlay.set(address, instead);
    expect(await reader.verify()).toMatchObject({
      outcome: 'unreachable',
      fault: null,
      summary: says(address),
    });
  });

  test('it has stopped, or its folder is not there', async () => {
    const reader = await readerOf(stage);
    await reader.stop();
    expect(await reader.verify()).toMatchObject({ outcome: 'unreachable' });
    expect(await reader.verify({ target: path.join(reader.state, 'none') })).toMatchObject({
      outcome: 'unreachable',
    });
  });
});
