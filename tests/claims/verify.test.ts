import { expect, test } from 'vitest';
import { claimsScenes } from '@/content/example/claims';
import { addStep, decide } from '@/server/claims/record';
import { DAY, publish } from '../support/site';
import { chartered, forge, readerOf } from '../verify/reader';
import { claimsOn } from './council';

const stage = await chartered();
const { site, cast, clock } = stage;

test('a stranger’s check accepts every way in which a claim’s texts become public', async () => {
  for (const scene of claimsScenes) {
    clock.now += 10 * DAY;
    await scene.play(stage);
  }
  const cited = { claim: 1, source: 'replication', citation: 'Bo', link: 'https://example.org/' };
  await site.run('claims.cite', cited, cast.architect);
  await publish(stage);
  const { items } = await site.ask('claims.list', {});
  expect(items.map(({ rung, state }) => `R${rung} ${state}`)).toEqual([
    'R0 retracted',
    'R0 contested',
    'R4 standing',
  ]);
  const reader = await readerOf(stage);
  expect((await reader.verify()).summary).toMatch(/^Verified/);
  expect(reader.asked).toEqual(expect.arrayContaining(['/claims/1', '/impact/1']));
});

test('a decision that a host slips into the log gives no rung that the steps have not earned', async () => {
  const { claim: number, get } = await claimsOn(stage).file();
  const claim = await site.store.reader.claim.findUnique({ where: { number } });
  await forge(stage, cast.architect, (act) => {
    addStep(
      act,
      claim,
      'graded',
      { held: true, dataAt: act.now },
      { evidence: act.text('So.', 'review') },
    );
    for (const by of ['trial', 'grade', 'citation']) decide(act, claim, by);
  });
  expect((await get()).rung).toBe(0);
});
