import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { audit, rebuild } from '@/server/audit/audit';
import { command } from '@/server/runner/operation';
import {
  onrecord,
  opened,
  restoredFrom,
  rewriteEntry,
  savedCopy,
  signAgain,
  tamper,
} from '../support/host';
import { newSite } from '../support/site';
import { pageText } from '../support/visit';

const SOURCE = '# Charter\n\n## Article 1\n\nThe council meets in public.\n';
const stage = await newSite({ documents: [{ source: SOURCE }] });
const { site, cast } = stage;
const restrict = (title) =>
  site.run(
    'restricted.create',
    { title, reason: 'A reason', details: `Details of ${title}` },
    cast.architect,
  );
const [kept, gone] = [await restrict('Kept'), await restrict('Gone')];
const bodyOf = async ({ id }) => {
  const { detailsBody } = await site.store.reader.restrictedRecord.findUnique({ where: { id } });
  return site.store.reader.body.findUnique({ where: { commitment: detailsBody } });
};
const [details, erased] = [await bodyOf(kept), await bodyOf(gone)];
const erase = command({
  summary: '',
  allow: 'signed-in',
  input: z.object({}),
  run: (act) => act.erase([erased.commitment]),
});
await site.runner.run('test', erase, {}, cast.architect);
// Enough to fill a tile, and to cross a stride of the replay.
await Promise.all(
  Array.from({ length: 1100 }, () =>
    site.run('restricted.view', { id: kept.id, purpose: 'To read' }, cast.architect),
  ),
);
const file = await savedCopy(site);
const { size } = site.head;

async function tampered(change) {
  const location = await restoredFrom(file);
  await tamper(location, (db) => change(db, location));
  return location;
}
const faultsOf = ({ findings }) => findings.listed.map(({ fault }) => fault);
const faultsAfter = async (change) => faultsOf(await audit(await tampered(change)));
const at = ({ commitment }) => ({ commitment });

test('a sound site has no fault, an erased text is none, and no copy is left behind', async () => {
  const report = await audit(stage.location);
  expect(faultsOf(report)).toEqual([]);
  expect(report).toMatchObject({ size, compared: { erased: 1 } });
  expect(readdirSync(stage.location.folder).filter((name) => name.startsWith('.'))).toEqual([]);
});

test('commands that run meanwhile are not taken for faults', async () => {
  let done = false;
  const auditing = onrecord(stage.location, 'audit').finally(() => (done = true));
  while (!done)
    await site.run('restricted.view', { id: kept.id, purpose: 'Meanwhile' }, cast.architect);
  expect(await auditing).toMatchObject({
    status: 0,
    out: expect.stringContaining('No fault was found.'),
  });
});

describe('the log', () => {
  test('an edited entry is named', async () => {
    const faults = await faultsAfter(async (db) => {
      const { bytes } = await db.entry.findUnique({ where: { index: 5 } });
      const edited = Buffer.from(Buffer.from(bytes).toString().replace('"v":1', '"v":2'));
      await db.entry.update({ where: { index: 5 }, data: { bytes: edited } });
    });
    expect(faults).toEqual(['Entry 5 was edited: it is not the one that was stored there.']);
  });

  test('an entry edited together with its hash is traced to its tile', async () => {
    const edit = (index) => (db) => rewriteEntry(db, index, (entry) => ({ ...entry, v: 2 }));
    expect(await faultsAfter(edit(300))).toEqual(['One of entries 256 to 511 was edited.']);
    expect(await faultsAfter(edit(size - 2))).toEqual([
      `One of entries 1024 to ${size - 1} is not the one that was signed.`,
    ]);
  });

  test('a dropped entry is named', async () => {
    expect(await faultsAfter((db) => db.entry.delete({ where: { index: 7 } }))).toEqual([
      'Entry 7 is missing.',
    ]);
  });

  test('entries that changed places are named', async () => {
    const faults = await faultsAfter(async (db) => {
      for (const [from, index] of [
        [7, -1],
        [8, 7],
        [-1, 8],
      ])
        await db.entry.update({ where: { index: from }, data: { index } });
    });
    expect(faults).toEqual([
      'Entry 7 is out of order: it was stored as entry 8.',
      'Entry 8 is out of order: it was stored as entry 7.',
    ]);
  });

  test('a truncated log is named, and the anchor tells when it was signed again', async () => {
    const cut = (db) => db.entry.deleteMany({ where: { index: { gte: 100 } } });
    expect(await faultsAfter(cut)).toEqual([
      `Entries 100 to ${size - 1} are missing from the end of the log.`,
    ]);
    expect(
      await faultsAfter((db, location) => cut(db).then(() => signAgain(db, location))),
    ).toEqual([
      expect.stringMatching(/does not extend the trust anchor\. It has 100 entries, but .*anchor-/),
    ]);
  });

  test('history rewritten and signed with the real key differs from the anchor', async () => {
    const faults = await faultsAfter(async (db, location) => {
      await rewriteEntry(db, 0, (entry) => ({ ...entry, time: entry.time - 1 }));
      await signAgain(db, location);
    });
    expect(faults).toEqual([expect.stringMatching(/trust anchor\. Its entries do not begin with/)]);
  });

  test('an entry that was slipped in after the checkpoint is named', async () => {
    const faults = await faultsAfter(async (db) =>
      db.entry.create({
        data: { ...(await db.entry.findUnique({ where: { index: 3 } })), index: size },
      }),
    );
    expect(faults).toEqual([expect.stringMatching(`^Entry ${size} is beyond the`)]);
  });

  test('edited facts are named, and nothing is rebuilt from them', async () => {
    const location = await tampered(async (db) => {
      await db.body.updateMany({
        where: { entry: details.entry, name: '' },
        data: { bytes: Buffer.from('{}') },
      });
      await db.tenure.deleteMany({ where: { role: 'clerk' } });
    });
    const report = await rebuild(location);
    expect(faultsOf(report)).toEqual([
      `The facts of entry ${details.entry} ("${details.kind}") were edited.`,
    ]);
    expect(report.entry).toBeNull();
    expect(await tamper(location, (db) => db.tenure.count({ where: { role: 'clerk' } }))).toBe(0);
  });
});

describe('bodies', () => {
  const name = `The text "details" of entry ${details.entry} ("${details.kind}")`;

  test('an edited text is named and not quoted, and a rebuild keeps its bytes', async () => {
    const bytes = Buffer.from('Other words');
    const location = await tampered((db) =>
      db.body.update({ where: at(details), data: { bytes, audience: 'public' } }),
    );
    expect(faultsOf(await rebuild(location))).toEqual([
      `${name} was edited: it does not match its commitment.`,
      expect.stringContaining('audience is "public" where the log gives "restricted"'),
    ]);
    const after = await tamper(location, (db) => db.body.findUnique({ where: at(details) }));
    expect([after.audience, Buffer.from(after.bytes)]).toEqual(['restricted', bytes]);
  });

  test.each([
    ['emptied', (db) => db.body.update({ where: at(details), data: { salt: null, bytes: null } })],
    ['deleted', (db) => db.body.delete({ where: at(details) })],
  ])('a text %s with no entry is named', async (_, change) => {
    expect(await faultsAfter(change)).toEqual([`${name} is missing, and no entry erased it.`]);
  });

  test('an erased text that was put back is erased again', async () => {
    const { salt, bytes } = erased;
    const location = await tampered((db) =>
      db.body.update({ where: at(erased), data: { salt, bytes } }),
    );
    expect(faultsOf(await rebuild(location))).toEqual([
      expect.stringMatching(/was erased, but is still stored/),
    ]);
    expect(await tamper(location, (db) => db.body.findUnique({ where: at(erased) }))).toMatchObject(
      { salt: null, bytes: null },
    );
  });

  test('a body that no entry brought in is sealed, and not destroyed', async () => {
    const stray = { ...details, commitment: 'x'.repeat(43), audience: 'public' };
    const location = await tampered((db) => db.body.create({ data: stray }));
    expect(faultsOf(await rebuild(location))).toEqual([
      `Body row commitment "${stray.commitment}" is explained by no entry.`,
    ]);
    expect(await tamper(location, (db) => db.body.findUnique({ where: at(stray) }))).toEqual({
      ...stray,
      audience: 'sealed',
    });
    expect((await audit(location)).findings.counts).toEqual({ log: 0, rebuild: 0, hand: 1 });
  });

  test('a kept page that differs from its text is named and dropped', async () => {
    const location = await tampered(async (db) => {
      const { json } = await db.rendering.findFirst();
      await db.rendering.updateMany({
        data: {
          json: Buffer.from(Buffer.from(json).toString().replaceAll('in public', 'in secret')),
        },
      });
    });
    expect(faultsOf(await rebuild(location))).toEqual([
      expect.stringMatching(
        /^The text "source" of entry \d+ .* is not what the page kept for it shows/,
      ),
    ]);
    expect(faultsOf(await audit(location))).toEqual([]);
  });
});

describe('projections', () => {
  const forge = async (db) => {
    await db.restrictedRecord.update({ where: { id: kept.id }, data: { state: 'released' } });
    await db.tenure.create({ data: { accountId: cast.clerk.account, role: 'architect' } });
    await db.view.delete({ where: { entry: 500 } });
  };

  test('an edited, an added and a deleted row are each named', async () => {
    expect((await faultsAfter(forge)).sort()).toEqual([
      expect.stringMatching(
        `^RestrictedRecord row id "${kept.id}" was edited: state is "released" where the log gives`,
      ),
      `Tenure row accountId "${cast.clerk.account}", role "architect" is explained by no entry.`,
      'View row entry 500 is missing, though the log gives it.',
    ]);
  });

  test('a rebuild puts them right under a running site, and leaves credentials and texts alone', async () => {
    const location = await tampered(forge);
    const running = await opened(location, stage.clock);
    const outside = (db) =>
      Promise.all([db.credential.findMany({ orderBy: { account: 'asc' } }), db.pass.count()]);
    const before = await outside(running.store.reader);
    expect(await onrecord(location, 'audit')).toMatchObject({
      status: 1,
      out: expect.stringContaining('Found 3 faults'),
    });
    expect((await rebuild(location, undefined, () => stage.clock.now)).entry).toBe(size);
    expect(faultsOf(await audit(location))).toEqual([]);

    await running.catchUp();
    expect(running.head).toMatchObject({ shown: size + 1, hidden: size + 1 });
    expect(await outside(running.store.reader)).toEqual(before);
    expect(await pageText(running, '/restricted')).toBe(await pageText(site, '/restricted'));
    expect(
      await running.run('restricted.view', { id: kept.id, purpose: 'After' }, cast.architect),
    ).toEqual({ details: 'Details of Kept' });
  });

  test('a rebuild with nothing to do adds no entry', async () => {
    expect(await rebuild(await restoredFrom(file))).toMatchObject({ entry: null, size });
  });

  test('the head and the tiles are rebuilt as well', async () => {
    const location = await tampered(async (db) => {
      await db.tileHash.deleteMany({ where: { index: 1 } });
      await db.head.updateMany({ data: { shown: 1, size: 3 } });
    });
    expect((await rebuild(location)).findings.counts).toEqual({ log: 0, rebuild: 2, hand: 0 });
    expect((await opened(location)).head.size).toBe(size + 1);
  });

  test('a credential for an account that no entry made is named', async () => {
    const faults = await faultsAfter((db) =>
      db.credential.create({ data: { account: 'in\u001b[2Jtruder', handle: 'intruder' } }),
    );
    expect(faults).toEqual([
      'Credential has a row for the account "in\\u001b[2Jtruder", which no entry made.',
    ]);
  });

  test('many faults are counted, and only the first are listed', async () => {
    const { findings } = await audit(
      await tampered((db) => db.view.updateMany({ data: { viewer: 'nobody' } })),
    );
    expect([findings.total, findings.listed.length]).toEqual([1100, 50]);
  });
});
