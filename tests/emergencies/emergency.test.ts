import { expect, test } from 'vitest';
import { publish } from '../support/site';
import { council, FINE, HOUR, ruleOf } from './support';

test('an emergency has a time limit, bars only amendments, and runs out by itself', async () => {
  const stage = await council();
  const { site, cast, clock, declare, notices } = stage;
  expect(await ruleOf(site.run('emergencies.declare', { notice: 'So.' }, cast.architect))).toBe(
    'input',
  );
  expect(await ruleOf(declare(169))).toBe('input');
  const { until } = await declare(2);
  expect(await ruleOf(declare())).toBe('emergency.in-force');
  expect(await notices()).toEqual(['emergency in force']);
  expect((await site.askUntil('site.frame', {})).until).toBe(until);
  await stage.tokenOf('clerk');
  await stage.save((text) => text.replace('new reader', 'newcomer'));
  clock.now = until - 1;
  expect(await ruleOf(publish(stage))).toBe('emergency.amend');

  clock.now = until;
  await publish(stage);
  expect(await notices()).toEqual([]);
  expect(await stage.tasks('authorized')).toEqual(['Emergency 1 is over, and its review is due']);
});

test('only a person extends it, to a later time, and before it runs out', async () => {
  const { site, cast, clock, declare, tokenOf, notices } = await council();
  const token = await tokenOf('authorized');
  const { id } = await declare(2, token);
  const extend = (hours, caller = cast.authorized) =>
    site.run('emergencies.extend', { id, hours, notice: 'Still wet.' }, caller);
  expect(await ruleOf(extend(5, token))).toBe('access.in-person');
  expect(await ruleOf(extend(5, cast.alder))).toBe('access.role');
  expect(await ruleOf(extend(2))).toBe('emergency.extension');
  await extend(5);
  clock.now += 4 * HOUR;
  expect(await notices()).toEqual(['emergency in force']);
  clock.now += HOUR;
  expect(await ruleOf(extend(5))).toBe('emergency.over');
});

test('a program cannot extend one by declaring the next', async () => {
  const stage = await council();
  const { site, cast, clock, declare } = stage;
  const token = await stage.tokenOf('authorized');
  const { id } = await declare(1, token);
  clock.now += HOUR;
  expect(await ruleOf(declare(1, token))).toBe('emergency.in-person');
  await site.run('emergencies.report', { id, observed: 'Water.' }, cast.clerk);
  await site.run('emergencies.review', { id, findings: 'Fine.', ...FINE }, cast.architect);
  await publish(stage);
  expect((await declare(1, token)).number).toBe(2);
});

test('ending an emergency leaves a lockdown in force', async () => {
  const stage = await council();
  const { id } = await stage.declare();
  const lockdown = await stage.lockDown();
  const end = (id) =>
    stage.site.run('emergencies.end', { id, notice: 'Dry.' }, stage.cast.authorized);
  expect(await ruleOf(end(lockdown.id))).toBe('not-found');
  await end(id);
  expect(await stage.notices()).toEqual(['lockdown in force']);
});
