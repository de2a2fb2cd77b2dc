import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { openCheckpoint } from '@/lib/log/checkpoint';
import { parseVerifierKey } from '@/lib/log/note';
import { refuse } from '@/lib/refusal';
import { settingsSet } from '@/server/settings/kinds';
import { command } from '@/server/runner/operation';
import { createSite, openSite } from '@/server/site/open';
import { onPostgresql } from '../support/database';
import { atEnd, emptyLocation, newSite, refusal, START } from '../support/site';

const record = (title) => ({ title, reason: 'A reason', details: `Details of ${title}` });
const restrict = ({ site, cast }, title, caller = cast.architect) =>
  site.run('restricted.create', record(title), caller);
const titles = async (site) =>
  (await site.ask('restricted.list', { limit: 200 })).items
    .map(({ title }) => title.text)
    .reverse();

/** Runs a command that is not in the product. */
const runOwn = ({ site, cast }, run) =>
  site.runner.run(
    'test',
    command({ summary: '', allow: 'signed-in', input: z.object({}), run }),
    {},
    cast.architect,
  );

describe('commands that share a commit', () => {
  test('each sees the ones before it', async () => {
    const stage = await newSite();
    await Promise.all(Array.from({ length: 30 }, (_, at) => restrict(stage, `Record ${at}`)));
    const { items } = await stage.site.ask('restricted.list', {});
    expect(items.map(({ number }) => number).reverse()).toEqual(
      Array.from({ length: 30 }, (_, at) => at + 1),
    );
  });

  test.each([
    ['a refusal', () => Promise.reject(refuse('test', 'No.', 'Nothing.'))],
    ['a fault', () => Promise.reject(new Error('A fault'))],
    [
      'a refusal after settling',
      (act) => act.settle().then(() => Promise.reject(refuse('test', 'No.', 'Nothing.'))),
    ],
    ['a write that the database rejects', (act) => act.write((db) => db.entry.deleteMany())],
  ])('%s takes no other with it, and leaves nothing behind', async (_, fail) => {
    const stage = await newSite();
    const { size } = stage.site.head;
    // All three are queued while this one holds the lock.
    let release;
    const holding = stage.site.store.write(() => new Promise((resolve) => (release = resolve)));
    const outcomes = Promise.allSettled([
      runOwn(stage, () => 'first in line'),
      restrict(stage, 'Before'),
      runOwn(stage, (act) => {
        const text = act.text('Spoiled', 'public');
        act.append(
          settingsSet,
          { zone: 'UTC', example: true },
          { name: text, url: text, notice: text, titles: text },
        );
        return fail(act);
      }),
      restrict(stage, 'After'),
    ]);
    setTimeout(() => release(), 300);
    await holding;
    expect((await outcomes).map(({ status }) => status)).toEqual([
      'fulfilled',
      'fulfilled',
      'rejected',
      'fulfilled',
    ]);
    expect((await titles(stage.site)).sort()).toEqual(['After', 'Before']);
    expect(stage.site.head.size).toBe(size + 2);
    expect((await stage.site.ask('settings.get', {})).name).toBe('Test council');
  });
});

test('a result comes with a signed checkpoint that covers it', async () => {
  const stage = await newSite();
  const { entries, checkpoint } = await runOwn(stage, (act) =>
    act.erase([act.text('x', 'public')]),
  );
  const tree = await openCheckpoint(checkpoint, parseVerifierKey(stage.site.verifierKey));
  expect(entries).toEqual([tree.size - 1]);
});

test('a clock that steps back does not take the log’s time with it', async () => {
  const stage = await newSite();
  stage.clock.now = START - 1000;
  await restrict(stage, 'Late');
  expect((await stage.site.ask('restricted.get', { number: 1 })).restrictedAt).toBe(START);
});

test('the database refuses to change or remove an entry', async () => {
  const { site } = await newSite();
  const update = site.store.write((db) => db.$executeRaw`UPDATE "Entry" SET "kind" = 'x'`);
  await expect(update).rejects.toThrow('append-only');
  await expect(site.store.write((db) => db.$executeRaw`DELETE FROM "Entry"`)).rejects.toThrow(
    'append-only',
  );
});

test('a secret is refused by field and line, in any command', async () => {
  const { site, cast } = await newSite();
  const current = await site.ask('settings.get', {});
  const notice = `A notice\nwith ${'ghp_' + 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6'} in it`;
  const { fields } = await refusal(
    site.run('settings.change', { ...current, expects: current.revision, notice }, cast.architect),
  );
  expect(fields).toEqual([{ path: 'notice', message: expect.stringMatching(/line 2/i) }]);
});

test('a member’s refused acts are recorded, up to ten an hour', async () => {
  const stage = await newSite();
  for (let count = 0; count < 12; count++) await refusal(restrict(stage, 'Mine', stage.cast.cedar));
  await refusal(restrict(stage, 'Mine', stage.cast.participant));
  await refusal(restrict(stage, 'Mine', null));
  const recorded = await stage.site.store.reader.refusedAct.findMany();
  expect(recorded).toHaveLength(10);
  expect(recorded[0]).toMatchObject({
    account: stage.cast.cedar.account,
    operation: 'restricted.create',
    rule: 'access.role',
  });
});

describe('erasing', () => {
  test('destroys the text and its salt, in the database’s files too', async () => {
    const stage = await newSite();
    const { site, cast, location } = stage;
    const words = 'words that must not outlive their erasure';
    const { id } = await site.run(
      'restricted.create',
      { ...record('Erased'), details: words },
      cast.architect,
    );
    const { detailsBody: commitment } = await site.store.reader.restrictedRecord.findUnique({
      where: { id },
    });
    const onDisk = async () => {
      if (!onPostgresql)
        return readdirSync(location.folder).some((name) =>
          readFileSync(path.join(location.folder, name)).includes(words),
        );
      await site.store.reader.$executeRaw`CHECKPOINT`;
      const [{ file }] = await site.store.reader
        .$queryRaw`SELECT pg_read_binary_file(pg_relation_filepath('"Body"')) AS file`;
      return Buffer.from(file).includes(words);
    };
    expect(await onDisk()).toBe(true);
    // On PostgreSQL, this keeps the old row alive for as long as it is open.
    const other = onPostgresql && new pg.Client(process.env.TEST_DATABASE_URL);
    if (other) await other.connect().then(() => other.query('BEGIN; SELECT pg_current_xact_id()'));
    await runOwn(stage, (act) => act.erase([commitment]));
    const isDue = async () => (await site.store.head()).unscrubbed;
    if (other) {
      const due = await isDue();
      await other.end();
      expect(due).toBe(true);
    }
    while (await isDue()) await site.scrub();
    expect(await onDisk()).toBe(false);
    expect(await site.store.reader.body.findUnique({ where: { commitment } })).toMatchObject({
      salt: null,
      bytes: null,
    });
    expect(await site.run('restricted.view', { id, purpose: 'To see' }, cast.architect)).toEqual({
      details: 'Erased',
    });
  });

  test('is refused for facts, as is withdrawing them', async () => {
    const stage = await newSite();
    const { commitment } = await stage.site.store.reader.body.findFirst({
      where: { name: '', audience: 'public' },
    });
    expect((await refusal(runOwn(stage, (act) => act.erase([commitment])))).rule).toBe(
      'bodies.facts',
    );
    expect(
      (await refusal(runOwn(stage, (act) => act.move([commitment], 'restricted', 'withdrawal'))))
        .rule,
    ).toBe('bodies.facts');
  });
});

describe('opening a site', () => {
  test('a second instance adds to the same log, and the first catches up', async () => {
    const stage = await newSite();
    const other = await openSite(stage.location, () => stage.clock.now);
    atEnd(() => other.close());
    await restrict(stage, 'Here');
    await restrict({ ...stage, site: other }, 'There');
    expect(stage.site.head.size).toBe(other.head.size - 1);
    await stage.site.catchUp();
    expect(stage.site.head.checkpoint).toBe(other.head.checkpoint);
    expect(await titles(stage.site)).toEqual(['Here', 'There']);
  });

  test('an unknown kind stops it with the word "upgrade"', async () => {
    const stage = await newSite();
    await stage.site.store.write((db, { kinds }) =>
      db.head.updateMany({ data: { kinds: `${kinds} later.kind/1` } }),
    );
    expect((await refusal(openSite(stage.location))).next).toMatch(/upgrade/i);
    expect((await refusal(restrict(stage, 'More'))).rule).toBe('log.upgrade');
  });

  test('a site is never overwritten', async () => {
    const { location, site } = await newSite();
    const again = createSite(location, { name: 'Another', url: 'http://other.test' });
    expect((await refusal(again)).rule).toBe('site.exists');
    const reopened = await openSite(location);
    expect(reopened.verifierKey).toBe(site.verifierKey);
    await reopened.close();
  });

  test('a creation that is refused leaves nothing in the way of the next', async () => {
    const location = await emptyLocation();
    const name = 'ghp_' + 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6';
    await refusal(createSite(location, { name, url: 'http://record.test' }));
    expect(readdirSync(location.folder)).toEqual([]);
    await (
      await createSite(location, { name: 'Second try', url: 'http://record.test' })
    ).site.close();
  });
});
