import { expect, test } from 'vitest';
import { newSite, refusal } from '../support/site';
import { pageText } from '../support/visit';

const scores = { T: '0.95', V: '0.98', P: '0.99', S: '0.91' };
const even = { T: 0.25, V: 0.25, P: 0.25, S: 0.25 };

async function opened() {
  const stage = await newSite();
  const { site, cast } = stage;
  const members = [cast.member.account, cast.cedar.account];
  const { round } = await site.run('health.open', { members }, cast.clerk);
  const rows = async (caller) => (await site.ask('health.rounds', {}, caller)).items[0].rows;
  return { ...stage, round, rows };
}

test('scores are sealed from everyone until the last is given', async () => {
  const { site, cast, round, rows } = await opened();
  await site.run('health.score', { round, scores, reported: '0.96' }, cast.member);
  expect((await rows(cast.architect)).map((row) => row.scores)).toEqual([
    { state: 'sealed' },
    { state: 'none' },
  ]);

  const relayed = { round, scores: even, relayFor: cast.cedar.account };
  expect(await site.run('health.score', relayed, cast.architect)).toEqual({ closed: true });
  const page = (await pageText(site, '/votes/health')).replaceAll('<!-- -->', '');
  for (const words of [
    '0.9535',
    'reported as 0.96',
    'S 0.91',
    'T, V, P, S 0.25',
    'relayed by',
    'no evidence of experience',
  ]) {
    expect(page).toContain(words);
  }
});

test('each member who is asked scores once, and only while the round is open', async () => {
  const { site, cast, round, rows } = await opened();
  const give = (who) => site.run('health.score', { round, scores }, who);
  await give(cast.member);
  expect((await refusal(give(cast.member))).rule).toBe('health.scored');
  expect((await refusal(give(cast.alder))).rule).toBe('health.not-asked');
  await site.run('health.close', { round }, cast.architect);
  expect((await refusal(give(cast.cedar))).rule).toBe('health.round-closed');
  expect((await rows()).map((row) => row.scores.state)).toEqual(['shown', 'none']);
});

test('weights are fixed before a round, and an old round keeps its own', async () => {
  const { site, cast, round } = await opened();
  const set = () => site.run('health.set-weights', { expects: 0, weights: even }, cast.architect);
  expect((await refusal(set())).rule).toBe('health.round-open');
  await site.run('health.close', { round }, cast.architect);
  await set();
  await site.run('health.open', {}, cast.architect);
  expect((await site.ask('health.rounds', {})).items.map(({ weights }) => weights.S)).toEqual([
    '0.25',
    '0.3',
  ]);
});
