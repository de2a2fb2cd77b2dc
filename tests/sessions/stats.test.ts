import fc from 'fast-check';
import { expect, test } from 'vitest';
import { figuresOf, FLOOR } from '@/lib/stats/figures';
import { DAY, newSite, START } from '../support/site';
import { pageText } from '../support/visit';
import { newRecord, submit } from './support';

const people = (count, measures, from = 0) =>
  Array.from({ length: count }, (_, at) => ({ owner: `p${from + at}`, measures, sessions: 1 }));

test('many sessions of four people give nothing', () => {
  const groups = people(4, ['approvals']).map((group) => ({ ...group, sessions: 100 }));
  expect(figuresOf(groups, [])).toBeNull();
});

test('a large figure is withheld where the total less it would be a small one', () => {
  const groups = [...people(20, ['approvals']), ...people(6, ['tests'], 20)];
  expect(figuresOf(groups, []).counts).toEqual({ approvals: 20, tests: 6 });
  expect(figuresOf([...groups, ...people(1, ['safety-hold'])], [])).toMatchObject({
    sessions: 27,
    counts: { approvals: 20 },
  });
  expect(figuresOf([...groups, ...people(1, ['safety-hold'])], []).counts.tests).toBeUndefined();
});

test('a rare combination does not hide figures from which it cannot be worked out', () => {
  const groups = [
    ...people(9, ['approvals']),
    ...people(7, ['approvals', 'absorbed']),
    ...people(8, ['tests']),
    ...people(1, ['tests', 'absorbed']),
  ];
  expect(figuresOf(groups, []).counts).toEqual({ approvals: 16, tests: 9, absorbed: 8 });
});

test('absorbed spend is added exactly, for each currency that five people share', () => {
  const spent = (count, currency) =>
    people(count).map(({ owner }) => ({ owner, currency, amount: '0.1' }));
  const { absorbed } = figuresOf(people(6, ['approvals']), [
    ...spent(6, 'USD'),
    ...spent(4, 'EUR'),
  ]);
  expect(absorbed).toEqual([{ currency: 'USD', amount: '0.6' }]);
});

/** Every way of adding, subtracting or leaving out each of `count` figures. */
const signs = (count) =>
  count === 0 ? [[]] : signs(count - 1).flatMap((rest) => [-1, 0, 1].map((one) => [one, ...rest]));

test('nothing that can be worked out from the figures rests on fewer than five people', () => {
  const batch = fc.record({
    count: fc.integer({ min: 1, max: 9 }),
    from: fc.integer({ min: 0, max: 6 }),
    by: fc.constantFrom('approvals', 'tests', 'person', 'safety-hold'),
    more: fc.subarray(['unanimous', 'departed', 'absorbed']),
  });
  let published = 0;
  fc.assert(
    fc.property(fc.array(batch, { minLength: 1, maxLength: 8 }), (batches) => {
      const groups = batches.flatMap(({ count, from, by, more }) =>
        people(count, [by, ...more], from),
      );
      const figures = figuresOf(groups, []);
      if (!figures) return;
      const given = Object.keys(figures.counts);
      published += given.length;
      const tooFew = signs(given.length + 1).filter(([total, ...each]) => {
        const weight = ({ measures }) =>
          given.reduce((sum, measure, at) => sum + each[at] * measures.includes(measure), total);
        const { size } = new Set(groups.filter(weight).map(({ owner }) => owner));
        return size > 0 && size < FLOOR;
      });
      expect(tooFew).toEqual([]);
    }),
    { seed: 25, numRuns: 400 },
  );
  expect(published).toBeGreaterThan(400);
});

test('a month counts who had opted in at its end, appears a day later, and never changes', async () => {
  const stage = await newSite();
  const { site, clock } = stage;
  const add = async (ref, changes) => {
    const { id } = await submit(stage, newRecord({ participant: { ref }, ...changes }));
    const { owner } = await site.store.reader.session.findUnique({ where: { id } });
    const run = (name, input) => site.run(name, input, { account: owner, version: 0 });
    return {
      erase: () => run('sessions.erase', { id }),
      opt: (on) => run('sessions.contribute', { on }),
    };
  };
  const all = [];
  for (const ref of 'abcdefgh') all.push(await add(ref));
  const [never, left, erased, ...five] = all;
  for (const person of [left, erased, ...five]) await person.opt(true);
  await left.opt(false);
  await erased.erase();
  await add('d');
  await add('d', { scripted: true });

  const february = START + 31 * DAY;
  clock.now = february + DAY - 1;
  expect(await site.askUntil('sessions.stats', {})).toMatchObject({
    result: { items: [] },
    until: february + DAY,
  });

  // Before the month is first counted, so that no remembered result could hide a change.
  await never.opt(true);
  await five[0].opt(false);
  await five[1].erase();
  await add('h');
  clock.now += 1;
  const figures = { sessions: 6, counts: { approvals: 6, unanimous: 6 }, absorbed: [] };
  expect((await site.ask('sessions.stats', {})).items).toMatchObject([{ from: START, figures }]);

  clock.now += 400 * DAY;
  const { items, next } = await site.ask('sessions.stats', {});
  expect(items.map(({ figures }) => figures)).toEqual(Array(12).fill(null));
  const older = await pageText(site, `/stats?cursor=${next}`);
  expect(older).toContain('Of 6 sessions in January 2030');
  expect(older).toContain('<svg');
});
