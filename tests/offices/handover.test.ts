import { expect, test } from 'vitest';
import { openMotion, VOTERS } from '@/content/example/votes-holding';
import { DAY, publish, refusal } from '../support/site';
import { council, ERRATUM } from './support';

const TERMS = {
  ...{ title: 'Members draft', criteria: 'Ten clean reviews.', transferred: 'Drafting errata.' },
  ...{ retained: 'All else.', reversal: 'At the first false one.', ballots: 2, days: 60 },
};

async function inTrial() {
  const it = await council();
  const { revision } = await it.ask('motions.terms');
  await it.run('motions.set-procedure', { expects: revision, steward: false });
  await it.run('handover.draft', TERMS, 'clerk');
  await publish(it);
  const get = (stage = 1) => it.ask('handover.get', { stage });
  const at = async (stage = 1) => ({ stage, expects: (await get(stage)).revision });
  await it.run('handover.begin', await at());
  async function vote(position = 'approve') {
    it.clock.now += DAY;
    const motion = await openMotion(it, 'architect', { kind: 'design', title: 'T', text: 'T' });
    it.clock.now += 60;
    for (const voter of VOTERS) await motion.cast(voter, [position], 'Because.');
    return motion;
  }
  return { ...it, get, at, vote };
}

test('a trial begins only once all its terms are stated in public', async () => {
  const it = await council();
  for (const term of Object.keys(TERMS))
    expect(await it.refused('handover.draft', { ...TERMS, [term]: undefined }), term).toBe('input');
  const { stage } = await it.run('handover.draft', TERMS);
  const at = async () => ({ stage, expects: (await it.ask('handover.get', { stage })).revision });
  expect(await it.refused('handover.begin', await at())).toBe('handover.state');
  await publish(it);
  await it.run('handover.draft', { ...TERMS, ...(await at()), days: 1 });
  expect(await it.refused('handover.begin', await at())).toBe('handover.state');
  await publish(it);
  await it.run('handover.begin', await at());
  expect(await it.refused('handover.draft', { ...TERMS, ...(await at()) })).toBe('handover.state');
});

test('a trial ends at its last ballot, if that comes first', async () => {
  const { vote, get, clock, tasks } = await inTrial();
  await vote();
  expect(await get()).toMatchObject({ state: 'in-trial', trial: { ballotsHeld: 1 } });
  await vote();
  expect(await get()).toMatchObject({ state: 'tried', trial: { ballotsHeld: 2, ends: clock.now } });
  expect(await tasks('architect')).toMatch(/trial of stage 1 is over/);
});

test('a trial ends on its last day, if that comes first', async () => {
  const { get, clock } = await inTrial();
  clock.now += 60 * DAY - 1;
  expect((await get()).state).toBe('in-trial');
  clock.now += 1;
  expect((await get()).state).toBe('tried');
});

test('a stage becomes permanent only by an approving vote after its trial', async () => {
  const it = await inTrial();
  const confirming = async ({ id }) => ({ ...(await it.at()), motion: id });
  const ratify = (motion) => motion.rule('motions.decide', { decision: 'ratified' });
  const early = await it.vote();
  await ratify(early);
  expect(await it.refused('handover.confirm', await confirming(early))).toBe('handover.state');
  it.clock.now += 60 * DAY;
  const [rejected, approved] = [await it.vote('reject'), await it.vote()];
  await rejected.rule('motions.decide', { decision: 'declined', reason: 'It was rejected.' });
  for (const motion of [early, rejected, approved])
    expect(await it.refused('handover.confirm', await confirming(motion))).toBe('handover.vote');

  await ratify(approved);
  await it.run('handover.confirm', await confirming(approved));
  expect((await it.get()).state).toBe('permanent');
  const reversing = { ...(await it.at()), reason: 'Too late.' };
  expect(await it.refused('handover.reverse', reversing)).toBe('handover.state');
});

test('one stage is tried at a time, and reversing it revokes its grants', async () => {
  const it = await inTrial();
  await it.run('handover.draft', TERMS);
  await publish(it);
  expect(await it.refused('handover.begin', await it.at(2))).toBe('handover.one-at-a-time');
  expect((await refusal(it.grant('cedar', { stage: 2 }))).rule).toBe('grants.stage');
  await it.grant('cedar', { stage: 1 });
  await it.grant('member');

  await it.run('handover.reverse', { ...(await it.at()), reason: 'A false erratum.' });
  expect(await it.refused('errata.draft', ERRATUM, 'cedar')).toBe('access.grant-ended');
  await it.run('errata.draft', ERRATUM, 'member');
  expect((await refusal(it.grant('cedar', { stage: 1 }))).rule).toBe('grants.stage');
  await it.run('handover.begin', await it.at(2));
});
