import { describe, expect, test } from 'vitest';
import { motionJson } from '@/lib/vote-reports/export';
import { hasShared, REAL_RECORD, sharedText } from '../support/shared';
import { DAY, newSite, publish, refusal, START } from '../support/site';
import { pageText, visit } from '../support/visit';
import { lines, nonZero } from './reading';

const FILE = lines('Member,Budget,Hall', 'Ana,Aye,No', 'Ben,No,', 'Cy,Aye,No');

const bringIn = (site, source, more = {}) => site.run('import.file', { source, ...more }, 'host');
const actions = ({ items }) => items.map(({ action }) => action);

async function recorded(site) {
  const { items } = await site.ask('votes.list', { limit: 200 });
  return items.reverse().map(motionJson);
}
const counts = async (site) =>
  (await recorded(site)).flatMap(({ name, items }) =>
    items.map(({ count }) => [name, nonZero(count)]),
  );

test('a preview writes nothing, and an import keeps the words and labels them', async () => {
  const { site } = await newSite();
  const { size } = site.head;
  const { digest } = await site.run('import.preview', { source: FILE }, 'host');
  expect(site.head.size).toBe(size);
  await bringIn(site, FILE, { digest });
  const [, hall] = await recorded(site);
  expect(hall.items[0].votes).toMatchObject([
    { member: 'Ana', positions: ['reject'], words: 'No', provenance: 'imported' },
    { member: 'Ben', positions: ['missing'], words: null },
    { member: 'Cy' },
  ]);
});

test('it is all or nothing', async () => {
  const { site } = await newSite();
  const { size } = site.head;
  expect((await refusal(bringIn(site, `${FILE}\nDi,Aye,Paired`))).rule).toBe('import.questions');
  const { digest } = await site.run('import.preview', { source: FILE }, 'host');
  expect((await refusal(bringIn(site, `${FILE}\nDi,Aye,No`, { digest }))).rule).toBe(
    'import.changed',
  );
  expect(site.head.size).toBe(size);
});

describe('a second run', () => {
  test('of the same votes, however they were saved, adds nothing', async () => {
    const { site } = await newSite();
    await Promise.all([bringIn(site, FILE), bringIn(site, FILE)]);
    const { size } = site.head;
    const resaved = '\uFEFFMotion;CY;ben;Ana\r\nHALL;0;NA;0\r\nbudget;1;0;1\r\n';
    expect(actions(await bringIn(site, resaved, { fileName: 'copy.csv' }))).toEqual([
      'skip',
      'skip',
    ]);
    const exported = await pageText(site, '/votes.csv');
    expect(actions(await bringIn(site, exported))).toEqual(['skip', 'skip']);
    expect(site.head.size).toBe(size);
    expect(await recorded(site)).toHaveLength(2);
  });

  test('of an extended file adds only what is new', async () => {
    const { site } = await newSite();
    await bringIn(site, FILE);
    const more = lines(
      'Member,Budget,Hall,Fees',
      'Ana,Aye,No,Aye',
      'Ben,No,Aye,Aye',
      'Cy,Aye,No,Aye',
      'Di,No,No,No',
    );
    expect(actions(await bringIn(site, more))).toEqual(['extend', 'extend', 'add']);
    expect(await counts(site)).toEqual([
      ['Budget', { approve: 2, reject: 2 }],
      ['Hall', { approve: 1, reject: 3 }],
      ['Fees', { approve: 3, reject: 1 }],
    ]);
    expect((await site.ask('votes.members', {})).total).toBe(4);
  });

  test('knows a number that is written with a leading nought', async () => {
    const { site } = await newSite();
    const file = lines('Motion,Ana,Ben', 'Motion 07,Aye,No');
    await bringIn(site, file);
    expect(actions(await bringIn(site, file))).toEqual(['skip']);
    expect(await counts(site)).toEqual([['Motion 7', { approve: 1, reject: 1 }]]);
  });

  test('asks before it counts a respelt member twice', async () => {
    const { site } = await newSite();
    await bringIn(site, FILE);
    const { fields } = await refusal(bringIn(site, FILE.replace('Ana', 'Anna')));
    expect(fields.map(({ path }) => path)).toEqual(['motion:budget', 'motion:hall']);
    expect(fields[0].message).toContain('counted twice');
  });

  test('asks about a motion whose ballots differ, and keeps a replaced one', async () => {
    const { site } = await newSite();
    await bringIn(site, FILE);
    const changed = FILE.replace('Cy,Aye', 'Cy,No');
    expect((await refusal(bringIn(site, changed))).fields[0].path).toBe('motion:budget');
    await bringIn(site, changed, { map: ['motion:budget=correct'] });
    expect((await counts(site))[0]).toEqual(['Budget', { approve: 1, reject: 2 }]);
    expect(await pageText(site, (await recorded(site))[0].path)).toContain(
      'replaced by a later ballot',
    );

    await bringIn(site, FILE, { map: ['motion:budget=separate'] });
    expect(actions(await bringIn(site, FILE))).toEqual(['skip', 'skip']);
    expect(await recorded(site)).toHaveLength(3);
  });

  test("adds nothing after the site's zone has changed", async () => {
    const { site, cast } = await newSite();
    const file = lines('Motion,Date,Ana,Ben', 'Budget,2029-03-04,aye,no');
    await bringIn(site, file);
    const { revision, ...settings } = await site.ask('settings.get', {});
    await site.run(
      'settings.change',
      { ...settings, zone: 'America/Chicago', expects: revision },
      cast.architect,
    );
    expect(actions(await bringIn(site, file))).toEqual(['skip']);
  });

  test('asks about an untitled vote under another file name', async () => {
    const { site } = await newSite();
    const file = lines('Name,Vote', 'Ana,aye', 'Ben,no');
    await bringIn(site, file, { fileName: 'gate.csv' });
    expect((await refusal(bringIn(site, file, { fileName: 'gate (1).csv' }))).rule).toBe(
      'import.questions',
    );
  });

  test('knows named options again, and does not ask what was answered', async () => {
    const { site } = await newSite();
    const file = lines('Name,Vote', 'Ana,Red', 'Ben,Blue', 'Cy,red');
    await bringIn(site, file, { map: ['word:red=option', 'word:blue=option'] });
    expect((await recorded(site))[0].items[0].score).toBe('Red, 2–1');
    expect(actions(await bringIn(site, file))).toEqual(['skip']);
  });
});

test('from the console, texts wait for review while the positions show', async () => {
  const stage = await newSite();
  const { site, cast } = stage;
  const source = lines('Member,Budget', 'Alder,Aye', 'Outsider,No');
  expect((await site.run('import.file', { source }, cast.architect)).awaitsReview).toBe(true);
  const before = await pageText(site, '/votes');
  expect(before).toContain('tied 1–1');
  expect(before).not.toMatch(/Outsider|Budget/);
  expect(actions(await site.run('import.file', { source }, cast.architect))).toEqual(['skip']);
  await publish(stage);
  const { items } = await site.ask('votes.members', {});
  expect(items.map(({ name, account }) => [name.text, account])).toEqual([
    ['Alder', cast.alder.account],
    ['Outsider', null],
  ]);
});

describe('a past motion', () => {
  const record = ({ site, cast }, input) => site.run('import.past-motion', input, cast.architect);

  test('may have a stated tally, no names and no text, and starts no clock', async () => {
    const stage = await newSite();
    const { site, clock } = stage;
    const items = [{ tally: '2-1', position: 'revise' }];
    const { path } = await record(stage, {
      number: 27,
      openedAt: START - 30 * DAY,
      outcome: 'ratified',
      items,
    });
    const page = await pageText(site, path);
    for (const words of ['revise, 2–1 (as stated)', 'Text not received', '(asserted)'])
      expect(page).toContain(words);
    clock.now += 8 * DAY;
    expect((await site.ask('site.frame', {})).marker.notices).toEqual([]);
    expect((await refusal(record(stage, { number: 27 }))).rule).toBe('past.number');
    expect((await refusal(record(stage, { number: 28, openedAt: clock.now + 1 }))).rule).toBe(
      'past.time',
    );
  });

  test('shows a stated tally beside a recount that differs', async () => {
    const stage = await newSite();
    const ballots = [
      ['Alder', 'approve'],
      ['Briar', 'reject'],
      ['Cedar', 'approve'],
    ].map(([member, position]) => ({ member, position }));
    await record(stage, { number: 1, items: [{ tally: '3–0', position: 'approve', ballots }] });
    expect((await recorded(stage.site))[0].items[0]).toMatchObject({
      score: 'approve, 2–1',
      stated: 'approve, 3–0',
      statedDiffers: true,
    });
    expect(await pageText(stage.site, '/votes')).toMatch(/approve, 2–1.*stated as .*approve, 3–0/);
  });
});

describe.skipIf(!hasShared)('real files', () => {
  test("the real record's tables come in from the site's own constitution", async () => {
    const stage = await newSite({ documents: [{ source: sharedText(REAL_RECORD), format: 'md' }] });
    const { site, cast } = stage;
    const told = async () =>
      (await site.ask('votes.in-prose', {})).map(({ name }) => name.split('.')[0]);
    expect(await told()).toContain('Decision 4');
    const map = ['cell:331:2=approve', 'cell:331:5=ratified', 'cell:365:2=approve'];
    expect((await site.run('import.file', { map }, cast.architect)).awaitsReview).toBe(false);
    expect(
      new Set(actions(await bringIn(site, sharedText(REAL_RECORD), { fileName: 'a.md' }))),
    ).toEqual(new Set(['skip']));
    expect(await told()).not.toContain('Decision 4');

    const decision = await site.ask('votes.get', { motion: 'Decision 4' });
    expect(motionJson(decision)).toMatchObject({
      state: 'ratified',
      items: [{ score: 'approve, 2–1' }],
    });
    expect((await visit(site, decision.link.text)).headers.get('location')).toBe(
      '/constitution#decision-4',
    );

    expect((await visit(site, '/votes/9')).headers.get('location')).toBe('/constitution#motion-9');
    for (const { clause } of (await site.ask('votes.in-prose', {})).filter(({ name }) =>
      /^Motion 9|A-2/.test(name),
    )) {
      await site.run(
        'import.past-motion',
        { clause, items: [{ tally: '2–1', position: 'revise' }] },
        cast.architect,
      );
    }
    expect(await pageText(site, '/votes/9')).toContain('STEM Mode');
    expect((await told()).filter((name) => /^Motion 9|A-2/.test(name))).toEqual([]);
  });

  test('the Commons keep their totals on the record', async () => {
    const { site } = await newSite();
    const { items } = await bringIn(
      site,
      sharedText('samples/votes/uk-commons-2019-03-27-wide.csv'),
    );
    expect(await counts(site)).toEqual(items.map(({ title, count }) => [title, nonZero(count)]));
    expect((await counts(site))[0]).toEqual(['B', { approve: 160, reject: 400, missing: 42 }]);
  });
});
