import { expect, test } from 'vitest';
import { logViews } from '@/bench/large/bulk';
import { DAY, newSite, START } from '../support/site';

test('the access log’s totals are right for any span, before and after it grows', async () => {
  const { site, cast, clock } = await newSite();
  const made = [];
  async function view(day, who, count) {
    clock.now = START + day * DAY;
    const viewer = cast[who].account;
    await logViews(site, cast[who], new Array(count).fill(viewer));
    made.push({ day, viewer, count });
  }
  async function check() {
    for (const who of [undefined, cast.architect.account]) {
      for (const [first, end] of [
        [0, 9],
        [3, 9],
        [2, 3],
        [0, 2],
        [3, 2],
        [8, 9],
      ]) {
        const span = { from: START + first * DAY, before: START + end * DAY };
        const { total, items } = await site.ask('views.list', { who, ...span }, cast.architect);
        const within = made.filter(
          ({ day, viewer }) => day >= first && day < end && (who ?? viewer) === viewer,
        );
        expect(total).toBe(within.reduce((sum, { count }) => sum + count, 0));
        expect(items).toHaveLength(Math.min(total, 50));
      }
    }
  }
  await view(1, 'architect', 30);
  await view(2, 'authorized', 4100);
  await view(3, 'architect', 7);
  await check();
  await view(4, 'architect', 4100);
  await check();
  const viewers = await site.ask('views.viewers', {}, cast.architect);
  expect(viewers.map(({ name }) => name)).toHaveLength(2);
});
