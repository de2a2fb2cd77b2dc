import { expect, test } from 'vitest';
import { holding, VOTERS } from '@/content/example/votes-holding';
import { featureKey } from '@/lib/challenges/challenge';
import { DAY, publish, refusal } from '../support/site';
import { pageText, visit } from '../support/visit';
import { council, ruleOf } from './support';

const RAISED = { feature: 'Auto-retry', approval: 'A motion on spending.', danger: 'It costs.' };

async function challenged(input = RAISED) {
  const stage = await council();
  const { site, cast } = stage;
  const { id } = await site.run('challenges.raise', input, cast.cedar);
  return {
    ...stage,
    id,
    rule: (name, more = {}) => site.run(name, { id, reason: 'So.', ...more }, cast.architect),
    suspend: (who) => site.run('challenges.suspend', { id, danger: 'It costs.' }, cast[who]),
    isOff: async (feature = 'auto retry') =>
      (await (await visit(site, `/api/v1/suspensions?feature=${feature}`)).json()).suspended,
    callVote: async () =>
      holding(stage, (await site.run('challenges.call-vote', { id }, cast.cedar)).motion.id),
  };
}

async function voteOn(motion, position) {
  for (const voter of VOTERS) await motion.cast(voter, [position], 'So.');
}

test('a feature is the same however its name is written', () => {
  const keys = ['Auto-retry', ' auto_RETRY. ', 'Ａuto\u200b retry\ufe0f'].map(featureKey);
  expect(new Set(keys).size).toBe(1);
  expect(new Set(['C++', 'C#', '再試行', '検索'].map(featureKey)).size).toBe(4);
});

test('a challenge names the missing approval, and a feature has one at a time', async () => {
  const stage = await challenged();
  const { site, cast } = stage;
  const raise = (input) => site.run('challenges.raise', input, cast.member);
  expect(await ruleOf(raise({ feature: 'Other' }))).toBe('input');
  expect(await ruleOf(raise({ ...RAISED, feature: '--' }))).toBe('input');
  const again = { ...RAISED, feature: 'AUTO RETRY' };
  expect(await ruleOf(raise(again))).toBe('challenge.one-a-feature');
  expect(await pageText(site, '/challenges/1')).not.toContain(RAISED.approval);

  const settle = () => stage.rule('challenges.settle', { finding: 'missing' });
  expect(await ruleOf(settle())).toBe('challenge.no-vote');
  const motion = await stage.callVote();
  expect(await ruleOf(stage.callVote())).toBe('challenge.vote');
  expect(await ruleOf(settle())).toBe('challenge.no-vote');
  await voteOn(motion, 'approve');
  await settle();
  expect(await ruleOf(settle())).toBe('challenge.settled');
  await publish(stage);
  expect(await pageText(site, '/challenges/1')).toMatch(/was missing.*A motion on spending/);
  expect((await raise(again)).number).toBe(2);
});

test('a suspension ends after 7 days, and only the architect keeps it going', async () => {
  const { site, cast, clock, id, isOff, suspend, rule } = await challenged({
    ...RAISED,
    danger: undefined,
  });
  expect(await isOff()).toBe(false);
  expect(await ruleOf(rule('challenges.extend', { days: 9 }))).toBe('challenge.not-suspended');
  expect(await ruleOf(suspend('alder'))).toBe('challenge.challenger');
  await suspend('cedar');
  expect((await site.askUntil('challenges.get', { number: 1 })).until).toBe(clock.now + 7 * DAY);
  clock.now += 7 * DAY - 1;
  expect([await isOff(), await isOff('other')]).toEqual([true, false]);
  clock.now += 1;
  expect(await isOff()).toBe(false);
  expect(await ruleOf(suspend('cedar'))).toBe('challenge.suspended-once');
  const own = site.run('challenges.extend', { id, days: 9, reason: 'So.' }, cast.cedar);
  expect(await ruleOf(own)).toBe('access.role');

  await rule('challenges.extend', { days: 9 });
  expect(await ruleOf(rule('challenges.extend', { days: 8 }))).toBe('challenge.extension');
  clock.now += 8 * DAY;
  expect(await isOff()).toBe(true);
  await rule('challenges.resume');
  expect(await isOff()).toBe(false);
  expect(await ruleOf(suspend('cedar'))).toBe('challenge.suspended-once');
});

test('the vote ends a suspension by itself, and a further round does not bring it back', async () => {
  const { isOff, callVote, rule } = await challenged();
  await rule('challenges.extend', { days: 30 });
  const motion = await callVote();
  expect(await isOff()).toBe(true);
  await voteOn(motion, 'reject');
  expect(await isOff()).toBe(false);
  await motion.rule('motions.next-round', {});
  expect(await isOff()).toBe(false);

  await rule('challenges.extend', { days: 3 });
  expect(await isOff()).toBe(true);
  await rule('challenges.settle', { finding: 'existed' });
  expect(await isOff()).toBe(false);
  expect(await ruleOf(rule('challenges.extend', { days: 3 }))).toBe('challenge.not-suspended');
});

test('a round closed without a ballot is no vote, and the vote can be called again', async () => {
  const { lockDown, isOff, callVote, rule } = await challenged();
  await lockDown();
  const staged = await callVote();
  await staged.rule('motions.close-early', { reason: 'Enough.' });
  expect(await isOff()).toBe(true);
  expect(await ruleOf(rule('challenges.settle', { finding: 'missing' }))).toBe('challenge.no-vote');
  expect(await ruleOf(callVote())).toBe('challenge.vote');

  await staged.rule('motions.decide', { decision: 'declined', reason: 'Nobody voted.' });
  await voteOn(await callVote(), 'reject');
  expect(await isOff()).toBe(false);
  expect(await ruleOf(callVote())).toBe('challenge.vote');
});

test('in a lockdown a feature can be suspended, and not switched back on', async () => {
  const { lockDown, suspend, rule, isOff } = await challenged({ ...RAISED, danger: undefined });
  await lockDown();
  await suspend('cedar');
  expect(await ruleOf(rule('challenges.resume'))).toBe('lockdown.grant');
  expect(await isOff()).toBe(true);
});

test('withdrawing a suspended feature’s name does not make it read as free to run', async () => {
  const { site, cast } = await challenged();
  const { featureBody } = await site.store.reader.featureChallenge.findFirstOrThrow();
  await site.run('withdrawals.withdraw', { texts: [featureBody], reason: 'So.' }, cast.architect);
  const { rule } = await refusal(site.ask('challenges.suspensions', { feature: 'Auto-retry' }));
  expect(rule).toBe('challenges.unnamed');
});
