import { existsSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { Anchor, anchorFiles, moveAnchor, readAnchors } from '@/server/anchor/anchor';
import { command } from '@/server/runner/operation';
import { settingsSet } from '@/server/settings/kinds';
import { createSite, openSite } from '@/server/site/open';
import { newFolder, onrecord, opened, rewriteEntry, signAgain, tamper } from '../support/host';
import { emptyLocation, newSite, refusal } from '../support/site';

const grow = (site) => site.run('accounts.link', { handle: 'clerk' }, 'host');
const anchorsOf = ({ folder }) => readAnchors(folder).map(({ note }) => note);

/** A site whose anchor has caught up with it. */
async function anchored() {
  const stage = await newSite();
  await vi.waitFor(
    () => expect(anchorsOf(stage.location)).toEqual([stage.site.head.checkpoint]),
    10_000,
  );
  return stage;
}

const rollBack = (location, size) =>
  tamper(location, async (db) => {
    await db.entry.deleteMany({ where: { index: { gte: size } } });
    await signAgain(db, location);
  });

const rewrite = (location) =>
  tamper(location, async (db) => {
    await rewriteEntry(db, 1, (entry) => ({ ...entry, v: 9 }));
    await signAgain(db, location);
  });

test('it follows commits, and a command that closes leaves it at the head', async () => {
  const { location } = await anchored();
  const other = await openSite(location);
  await Promise.all([grow(other), grow(other)]);
  await grow(other);
  await other.close();
  expect(anchorsOf(location)).toEqual([other.head.checkpoint]);
});

test('a commit that fails does not move it', async () => {
  const { site, cast, location } = await anchored();
  const before = anchorsOf(location);
  const failing = command({
    summary: '',
    allow: 'signed-in',
    input: z.object({}),
    async run(act) {
      const text = act.text('Words', 'public');
      act.append(
        settingsSet,
        { zone: 'UTC', example: false },
        { name: text, url: text, notice: text, titles: text },
      );
      await act.settle();
      throw new Error('The disk failed.');
    },
  });
  await expect(site.runner.run('test', failing, {}, cast.architect)).rejects.toThrow('disk');
  await site.close();
  expect(anchorsOf(location)).toEqual(before);
});

test('a move that fails is made when it can be, with no further commit', async () => {
  const { site } = await anchored();
  const folder = path.join(newFolder(), 'not there yet');
  new Anchor(folder).advance(site.head);
  mkdirSync(folder);
  await vi.waitFor(() => expect(anchorsOf({ folder })).toEqual([site.head.checkpoint]), 10_000);
});

test('half a move that a killed process left is cleared away', async () => {
  const { location } = await anchored();
  const left = path.join(location.folder, '.anchor-00000000-1.txt.x.part');
  writeFileSync(left, '');
  utimesSync(left, 0, 0);
  await opened(location);
  expect(existsSync(left)).toBe(false);
});

test('a slow process cannot move it back', async () => {
  const { site, location } = await anchored();
  const earlier = site.head;
  await grow(site);
  moveAnchor(location.folder, site.head);
  moveAnchor(location.folder, earlier);
  expect(anchorsOf(location)).toEqual([site.head.checkpoint]);
});

test('processes that share a folder leave one whole anchor, at the head', async () => {
  const { site, location } = await anchored();
  const runs = await Promise.all([1, 2, 3].map(() => onrecord(location, 'token', 'reporter')));
  expect(runs.map(({ status, err }) => [status, err])).toEqual([
    [0, ''],
    [0, ''],
    [0, ''],
  ]);
  expect(anchorsOf(location)).toEqual([(await site.store.head()).checkpoint]);
});

test.each([
  ['rolled back', (location) => rollBack(location, 5), /It has 5 entries, but .* had been signed/],
  ['rewritten with the real key', rewrite, /Its entries do not begin with/],
])('a log that was %s stops the site, at start and while it runs', async (_, change, why) => {
  const { site, location } = await anchored();
  const before = anchorsOf(location);
  await change(location);
  for (const attempt of [() => openSite(location), () => site.catchUp(), () => grow(site)])
    expect(await refusal(attempt())).toMatchObject({
      rule: 'anchor.broken',
      reason: expect.stringMatching(why),
    });
  expect(await onrecord(location, 'key')).toMatchObject({
    status: 1,
    err: expect.stringMatching(why),
  });
  await site.close();
  expect(anchorsOf(location)).toEqual(before);
});

test('a log that was rolled back and has grown past the anchor is still refused', async () => {
  const { site, location } = await anchored();
  await rewrite(location);
  await tamper(location, async (db) => {
    const first = await db.entry.findUnique({ where: { index: 0 } });
    await db.entry.create({ data: { ...first, index: site.head.size } });
    await signAgain(db, location);
  });
  expect((await refusal(openSite(location))).rule).toBe('anchor.broken');
  expect((await refusal(site.catchUp())).rule).toBe('anchor.broken');
});

test('entries cut from under an untouched checkpoint are noticed at start', async () => {
  const { location } = await anchored();
  await tamper(location, (db) => db.entry.deleteMany({ where: { index: { gte: 5 } } }));
  expect((await refusal(openSite(location))).reason).toMatch(/not those that its checkpoint signs/);
});

test('a head that the key did not sign is never signed over', async () => {
  const { site, location } = await anchored();
  await tamper(location, (db) =>
    db.head.updateMany({ data: { frontier: Buffer.alloc(site.head.frontier.length) } }),
  );
  expect((await refusal(grow(site))).rule).toBe('site.key');
});

test('an unreadable anchor stops the site and is left alone; with none, the head becomes it', async () => {
  const { site, location } = await anchored();
  const [{ file }] = anchorFiles(location.folder);
  writeFileSync(file, 'half a che');
  expect((await refusal(openSite(location))).rule).toBe('anchor.unreadable');
  expect(readFileSync(file, 'utf8')).toBe('half a che');
  rmSync(file);
  await opened(location);
  expect(anchorsOf(location)).toEqual([site.head.checkpoint]);
});

test('no new site is made beside the anchor of an old one', async () => {
  const [{ site }, location] = [await anchored(), await emptyLocation()];
  moveAnchor(location.folder, site.head);
  const { reason } = await refusal(
    createSite(location, { name: 'New', url: 'http://record.test' }),
  );
  expect(reason).toMatch(/trust anchor of an earlier site/);
});
