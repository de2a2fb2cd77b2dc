import { expect, test } from 'vitest';
import { openCheckpoint } from '@/lib/log/checkpoint';
import { givesCommitment } from '@/lib/log/entry';
import { checkInclusion, leafHash } from '@/lib/log/merkle';
import { parseVerifierKey } from '@/lib/log/note';
import { parseProof } from '@/lib/log/proof';
import { DAY, START } from '../support/site';
import { pageText, visit } from '../support/visit';
import { addViews, CHARTER, chartered, lastOfKind } from './reader';

const stage = await chartered();
const { site, clock } = stage;
clock.now += DAY;
await addViews(stage, 300);
clock.now += DAY;
await addViews(stage, 2);
const timeline = (input) => site.ask('log.timeline', input);

test('the pages of the timeline account for every entry once', async () => {
  let counted = 0;
  for (let cursor; cursor !== null;) {
    const { items, next } = await timeline({ cursor, limit: 3 });
    for (const { unseenAfter } of items) counted += 1 + unseenAfter;
    cursor = next;
  }
  expect(counted).toBe(site.head.size);
});

test('an entry is told in words, with who did it and what it is about', async () => {
  expect((await timeline({ topic: 'withheld' })).items).toMatchObject([
    { words: 'A record was restricted', by: 'Architect', about: { href: '/restricted/2' } },
    { about: { href: '/restricted/1' } },
  ]);
  const page = await pageText(site, '/log?topic=documents');
  expect(page).toContain('<a href="/constitution/v/1">Edition 1 of the constitution</a>');
  expect(page).not.toContain('A record was restricted');
});

test('dates take in their first second and leave out their last', async () => {
  const { items } = await timeline({ from: START + DAY, before: START + 2 * DAY });
  expect(items).toMatchObject([{ about: { href: '/restricted/1' }, unseenAfter: 300 }]);
  expect((await timeline({ from: START + 2 * DAY + 1 })).items).toEqual([]);
});

test('a view shows its kind and time, and nothing else', async () => {
  const { index } = await lastOfKind(stage, 'view');
  expect(await site.ask('log.entry', { index })).toMatchObject({
    by: null,
    about: null,
    facts: null,
    texts: [],
  });
  const { extra } = parseProof(await pageText(site, `/log/entries/${index}.tlog-proof`));
  expect(extra).toEqual({ entry: expect.stringContaining('"view"'), salts: {} });
});

test('an edition’s proof shows by itself that a file is what was published', async () => {
  const { index, texts } = await lastOfKind(stage, 'documents.published');
  expect(await pageText(site, '/constitution')).toContain(
    `href="/log/entries/${index}.tlog-proof"`,
  );
  const { extra, hashes, checkpoint } = parseProof(
    await pageText(site, `/log/entries/${index}.tlog-proof`),
  );
  const tree = await openCheckpoint(checkpoint, parseVerifierKey(site.verifierKey));
  expect(checkInclusion(leafHash(Buffer.from(extra.entry)), index, hashes, tree)).toBe(true);
  expect(givesCommitment(extra.salts.source, Buffer.from(CHARTER), texts.source)).toBe(true);
});

test('a salt cannot lend its last byte to the text', async () => {
  const { index, texts } = await lastOfKind(stage, 'documents.published');
  const { salts } = parseProof((await site.ask('log.proof', { index })).proof).extra;
  const longer = Buffer.concat([Buffer.from(salts.source, 'base64url'), Buffer.from(CHARTER[0])]);
  expect(
    givesCommitment(longer.toString('base64url'), Buffer.from(CHARTER.slice(1)), texts.source),
  ).toBe(false);
});

test.each(['999999', '01', '-1', '3.json', '999999.tlog-proof'])(
  'there is no entry %s',
  async (name) => {
    expect((await visit(site, `/log/entries/${name}`)).status).toBe(404);
  },
);
