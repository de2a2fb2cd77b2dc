// The example council, with its tables, bodies and pages changed behind the log's back.
import { expect, test } from 'vitest';
import { plantAll } from '../leaks/planter';
import { mirrorOf } from '../mirror/support';
import { DAY, newExample } from '../support/site';
import { chartered, faultIn, lastOfKind, readerOf } from './reader';

const stage = await newExample();
await plantAll(stage);
// Deadlines have passed by now, which the pages of the site and of the replica must both show.
stage.clock.now += 30 * DAY;
const { store } = stage.site;
const db = store.reader;
const says = (words) => expect.stringMatching(words);

/** Enough where the example's riches are not needed, and much quicker to check. */
const small = await chartered();

async function faultWith(address, instead) {
  const reader = await readerOf(small);
  reader.overlay.set(address, instead);
  return faultIn(await reader.verify());
}

/** Changes one row for the length of a check. */
async function faultAfterEdit(table, where, data) {
  const row = await db[table].findFirstOrThrow({ where });
  const original = Object.fromEntries(Object.keys(data).map((column) => [column, row[column]]));
  await store.write((db) => db[table].updateMany({ where, data }));
  try {
    return faultIn(await (await readerOf(stage)).verify());
  } finally {
    await store.write((db) => db[table].updateMany({ where, data: original }));
  }
}

test('the example is verified, down to each edition, motion, erratum and status entry', async () => {
  const reader = await readerOf(stage);
  expect((await reader.verify()).summary).toMatch(/^Verified/);
  const pages = [
    '/constitution/v/1',
    '/constitution/v/1.md',
    '/votes/1',
    '/votes.json',
    '/errata/1',
    '/status/1',
  ];
  expect(reader.asked).toEqual(expect.arrayContaining(pages));
});

test('so is its mirror, at an address of its own and however old it has grown', async () => {
  const { folder } = await mirrorOf(stage.site, undefined, { url: 'https://pages.test/council' });
  const clock = () => stage.clock.now + 400 * DAY;
  const report = await (await readerOf(stage)).verify({ target: folder, clock });
  expect(report.summary).toMatch(/^Verified/);
});

test('an edited ballot row is caught at its motion', async () => {
  const ballot = { replaced: false, round: { motion: { series: 'motion', number: 1 } } };
  const { ballotId, itemId } = await db.choice.findFirstOrThrow({
    where: { positions: 'approve', ballot },
  });
  const fault = await faultAfterEdit('choice', { ballotId, itemId }, { positions: 'reject' });
  expect(fault).toEqual({
    check: 'served',
    entry: expect.any(Number),
    says: says(/\/votes\/1 is not what the log yields for entry \d+.*It reads/),
  });
});

test('an edited erratum or status row is caught', async () => {
  const { entry, number } = await db.erratumVersion.findFirstOrThrow({
    where: { current: true, state: 'verified' },
  });
  expect(await faultAfterEdit('erratumVersion', { entry }, { state: 'rejected' })).toMatchObject({
    check: 'served',
    says: says(new RegExp(`/errata/${number} is not`)),
  });
  expect(
    await faultWith('/status.json', (json) => json.replace('"example": false', '"example": true')),
  ).toMatchObject({ check: 'served', says: says(/status.json/) });
});

test('an edited body is named, as text and as facts', async () => {
  const { index, texts, facts } = await lastOfKind(stage, 'restricted.created');
  const bytes = Buffer.from('{}');
  expect(await faultAfterEdit('body', { commitment: texts.reason }, { bytes })).toEqual({
    check: 'bodies',
    entry: index,
    says: says(/its text "reason" altered/),
  });
  expect(await faultAfterEdit('body', { commitment: facts }, { bytes })).toEqual({
    check: 'bodies',
    entry: index,
    says: says(/its facts altered/),
  });
});

test('a body hidden without an entry, or served without one, is named', async () => {
  const { index, texts } = await lastOfKind(stage, 'restricted.created');
  expect(
    await faultAfterEdit('body', { commitment: texts.title }, { audience: 'restricted' }),
  ).toEqual({
    check: 'bodies',
    entry: index,
    says: says(/without its text "title".*never withdrawn or erased/),
  });
  expect(
    await faultAfterEdit('body', { commitment: texts.details }, { audience: 'public' }),
  ).toEqual({ check: 'bodies', entry: index, says: says(/no entry published it/) });
});

test('a ballot that is hidden again after its round has closed is named', async () => {
  const { entry, factsBody } = await db.ballot.findFirstOrThrow({
    where: { factsBody: { not: null }, round: { state: 'closed' } },
  });
  expect(
    await faultAfterEdit('body', { commitment: factsBody }, { audience: 'sealed' }),
  ).toMatchObject({ check: 'bodies', entry });
});

test.each([
  [
    'a word of the file',
    '/constitution/v/1.md',
    (text) => text.replace('ten', 'two'),
    /are two crowns.*are ten crowns/,
  ],
  [
    'the line ends of the file',
    '/constitution/v/1.md',
    (text) => text.replaceAll('\n', '\r\n'),
    /line ends/,
  ],
  [
    'a sentence added to the page',
    '/constitution/v/1',
    (html) => html.replace('</main>', '<p>Nobody may leave.</p></main>'),
    /Nobody may leave/,
  ],
  [
    'a link that leads elsewhere',
    '/constitution/v/1',
    (html) => html.replace('href="/constitution.md"', 'href="//other.test/a.md"'),
    /other.test/,
  ],
  ['the page gone', '/constitution/v/1', 404, /not served at all/],
])('a document that differs from its entry by %s is caught', async (_, address, instead, words) => {
  const { index: entry } = await lastOfKind(small, 'documents.published');
  expect(await faultWith(address, instead)).toEqual({ check: 'served', entry, says: says(words) });
});

test('a page that another version made is said to be unchecked, but its files are held to the log', async () => {
  const reader = await readerOf(small);
  reader.overlay.set('/status', (html) =>
    html.replace(/On Record \d[^"]*/, 'On Record 99.0.0').replace('</main>', 'New words</main>'),
  );
  const report = await reader.verify();
  expect(report.outcome).toBe('verified');
  expect(report.notChecked.join()).toMatch(/Pages that differ \(1\).*On Record 99.0.0/);
  reader.overlay.set('/constitution.md', 'Other words');
  expect((await reader.verify()).outcome).toBe('wrong');
});
