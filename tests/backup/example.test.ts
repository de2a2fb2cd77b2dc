import { expect, test } from 'vitest';
import { audit, rebuild } from '@/server/audit/audit';
import { restore } from '@/server/backup/restore';
import { tableShapes } from '@/server/store/shapes';
import { plantAll } from '../leaks/planter';
import { crawl } from '../support/crawl';
import { newFolder, opened, restoredFrom, savedCopy, tamper } from '../support/host';
import { newExample } from '../support/site';
import { visit } from '../support/visit';

const stage = await newExample();
await plantAll(stage);
const file = await savedCopy(stage.site);

// There is a page for every entry and clause. The root and the rows stand for those.
const follows = (path) =>
  !/^\/(console|assets|icon|log|verify|clauses|cite|errata\/report)/.test(path);
const pagesOf = (site) => crawl((path) => visit(site, path), ['/', '/status.json'], follows);

async function rowsOf({ store }) {
  const tables = {};
  for (const { name } of await tableShapes()) {
    const rows = await store.reader[name[0].toLowerCase() + name.slice(1)].findMany();
    tables[name] = rows
      .map((row) =>
        JSON.stringify(row, (_, value) =>
          value instanceof Uint8Array ? Buffer.from(value).toString('hex') : value,
        ),
      )
      .sort();
  }
  return tables;
}

test('restored on SQLite and then on the database under test, the root, rows and pages are the same', async () => {
  const onSqlite = { folder: newFolder() };
  await restore(onSqlite, file);
  const first = await opened(onSqlite, stage.clock);
  expect(first.head.checkpoint).toBe(stage.site.head.checkpoint);
  expect(await rowsOf(first)).toEqual(await rowsOf(stage.site));
  const pages = await pagesOf(stage.site);
  expect(pages.size).toBeGreaterThan(15);
  expect(await pagesOf(first)).toEqual(pages);

  const second = await opened(await restoredFrom(await savedCopy(first)), stage.clock);
  expect(second.head.checkpoint).toBe(first.head.checkpoint);
  expect(await rowsOf(second)).toEqual(await rowsOf(first));
  expect(await pagesOf(second)).toEqual(pages);
});

test('with every projection emptied, a rebuild gives every row back', async () => {
  const location = await restoredFrom(file);
  const emptied = (await tableShapes()).filter(
    ({ name, projected }) => projected && name !== 'Body',
  );
  await tamper(location, async (db) => {
    for (const { name } of emptied.toReversed())
      await db.$executeRawUnsafe(`DELETE FROM "${name}"`);
  });
  expect((await rebuild(location)).findings.counts).toMatchObject({ log: 0, hand: 0 });
  const [rebuilt, original] = [await rowsOf(await opened(location)), await rowsOf(stage.site)];
  for (const { name } of emptied) expect(rebuilt[name], name).toEqual(original[name]);
  expect((await audit(location)).findings.listed).toEqual([]);
});

test('an edited ballot is named, with the entry that cast it', async () => {
  const location = await restoredFrom(file);
  const { id, entry, memberId } = await tamper(location, async (db) => {
    const ballot = await db.ballot.findFirst({ where: { choices: { some: {} } } });
    await db.ballot.update({ where: { id: ballot.id }, data: { memberId: 'another' } });
    await db.choice.updateMany({ where: { ballotId: ballot.id }, data: { positions: 'forged' } });
    return ballot;
  });
  const [first, second] = (await audit(location)).findings.listed.map(({ fault }) => fault);
  expect(first).toBe(
    `Ballot row id "${id}", from entry ${entry}, was edited: memberId is "another" where the log gives "${memberId}".`,
  );
  expect(second).toMatch(`Choice row ballotId "${id}"`);
});
