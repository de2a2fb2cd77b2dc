import { beforeEach, describe, expect, test } from 'vitest';
import { openMotion } from '@/content/example/votes-holding';
import { AMENDING, motionOutcomes } from '@/server/votes/outcomes';
import { publicMotions } from '@/server/votes/view';
import { newSite, publish, refusal } from '../support/site';

const stage = await newSite();
const { site, cast, clock } = stage;
const QUESTION = { kind: 'design', title: 'Paint the shed', text: 'The shed shall be painted.' };
const shown = (text) => ({ state: 'shown', text });
const rule = async (call) => (await refusal(call)).rule;
const seen = async ({ id }) => (await publicMotions(site.runner.context(), { id }))[0];
const tasks = async (who) =>
  (await site.ask('site.tasks', {}, cast[who])).map(({ label }) => label);
const form = (name, number, body = 'ITEM 1: APPROVE', stamp = 'unknown') =>
  `BALLOT | Motion ${number} | ${name} | ${stamp}\n${body}\nEND OF BALLOT`;

async function setProcedure(steward, rotation = []) {
  const { revision: expects } = await site.ask('motions.terms', {}, cast.architect);
  await site.run(
    'motions.set-procedure',
    { expects, steward, rotation: rotation.map((who) => cast[who].account) },
    cast.architect,
  );
}

/** Cedar is its steward, and has argued. */
async function argued(more = {}) {
  await setProcedure(true, ['cedar']);
  const motion = await openMotion(stage, 'member', { ...QUESTION, ...more });
  await motion.argue('cedar', 'Paint peels.');
  return { ...motion, number: (await motion.state()).motion.number };
}

async function voted(positions, more) {
  const motion = await argued(more);
  for (const [at, voter] of ['member', 'alder', 'briar'].entries())
    await motion.cast(voter, [positions[at]], `Reasons of ${voter}`);
  await motion.cast('cedar', [positions[3]], undefined, { judgement: 'answered' });
  return motion;
}
const ALL = ['approve', 'approve', 'approve', 'approve'];

beforeEach(() => setProcedure(true, ['cedar', 'briar']));

test('number and date are public from the opening, choices from the close, and texts from the review', async () => {
  const motion = await argued();
  await motion.cast('member', ['reject'], 'It is a stone shed.');
  expect(await seen(motion)).toMatchObject({
    ...{ number: 1, openedAt: clock.now, state: 'open', title: { state: 'awaiting-review' } },
    rounds: [{ ballots: [], sealed: 0, items: [{ count: null }] }],
  });
  const publicFacts = async () => JSON.stringify(await site.ask('log.bodies', { bundle: 0 }));
  expect(await publicFacts()).not.toContain('reject');

  await motion.cast('alder', ['approve']);
  await motion.cast('briar', ['approve']);
  await motion.cast('cedar', ['approve'], undefined, { judgement: 'answered' });
  const [round] = (await seen(motion)).rounds;
  expect(round.items[0].count).toMatchObject({
    advice: ['approve'],
    minority: [cast.member.account],
  });
  expect(round.ballots[0].text).toEqual({ state: 'awaiting-review' });
  expect(await publicFacts()).toContain('reject');

  expect((await site.ask('review.desk', {}, cast.clerk)).items).toHaveLength(1);
  await publish(stage);
  expect((await seen(motion)).rounds[0].ballots[0].text).toEqual(shown('It is a stone shed.'));
});

test('a sealed entry does not tell whether reasons or conditions were given', async () => {
  const motion = await argued();
  await motion.cast('member', ['reject'], 'No.', { conditions: 'Never.' });
  await motion.cast('alder', ['approve']);
  const entries = await site.store.reader.entry.findMany({
    where: { kind: 'ballot.cast' },
    orderBy: { index: 'desc' },
    take: 2,
  });
  const [bare, full] = entries.map(({ bytes }) => JSON.parse(Buffer.from(bytes).toString()).texts);
  expect(Object.keys(bare)).toEqual(Object.keys(full));
  expect(new Set(Object.values(bare)).size).toBe(3);
});

test('a vote going on does not restart a review', async () => {
  const motion = await openMotion(stage, 'member', QUESTION);
  const { revision } = await site.run('review.submit', {}, cast.clerk);
  await motion.argue('cedar', 'Paint peels.');
  const passed = await site.run(
    'review.check',
    { expects: revision, verdict: 'pass' },
    cast.verifier,
  );
  await site.run('review.approve', { expects: passed.revision }, cast.architect);
  expect(await seen(motion)).toMatchObject({
    title: shown('Paint the shed'),
    argument: { text: { state: 'awaiting-review' } },
  });
  await publish(stage);
  expect((await seen(motion)).argument.text).toEqual(shown('Paint peels.'));
});

test('the steward’s turn goes round, and a site can turn the rule off', async () => {
  const stewards = [];
  for (let turn = 0; turn < 5; turn++)
    stewards.push((await seen(await openMotion(stage, 'member', QUESTION))).steward);
  expect(stewards).toEqual(
    ['cedar', 'briar', 'member', 'alder', 'cedar'].map((who) => cast[who].account),
  );
  await setProcedure(false);
  const motion = await openMotion(stage, 'member', QUESTION);
  expect((await motion.cast('cedar', ['approve'])).flags).toEqual([]);
});

test('numbers can be reserved and skipped, are never used twice, and run by series', async () => {
  const reserved = await site.run('motions.reserve', { number: 100 }, cast.clerk);
  const open = (more) => site.run('motions.open', { ...QUESTION, ...more }, cast.member);
  expect((await open()).number).toBe(101);
  expect(await open({ number: 100 })).toEqual(reserved);
  expect(await rule(open({ number: 100 }))).toBe('votes.number');
  expect((await open({ series: 'decision' })).number).toBe(1);
});

test.each([
  [{ quorum: 5 }, 'quorum'],
  [{ items: [{ options: ['Red'] }] }, 'items.0.options'],
  [{ items: [{ options: ['Red\r\nred'] }] }, 'items.0.options'],
  [{ items: [{ options: ['Red', 'Blue'], picks: 2 }] }, 'items.0.picks'],
  [{ items: [{ title: 'One' }, {}] }, 'items.1.title'],
  [{ kind: 'election', items: [{ options: ['Alder', 'Aldr'] }] }, 'items.0.options'],
  [{ mode: 'proposals', items: [{ title: 'One' }] }, 'items.0.title'],
])('opening with %j is refused at %s, and takes no number', async (more, path) => {
  const { number } = await site.ask('motions.terms', {}, cast.member);
  expect(
    (await refusal(openMotion(stage, 'member', { ...QUESTION, ...more }))).fields[0].path,
  ).toBe(path);
  expect((await site.ask('motions.terms', {}, cast.member)).number).toBe(number);
});

test('in an election everyone stands unless candidates are named, and nobody votes for themself', async () => {
  const motion = await argued({ kind: 'election' });
  expect((await seen(motion)).rounds[0].items[0].options.map(({ name }) => name.text)).toEqual([
    'Sunniva Roake',
    'Alder',
    'Briar',
    'Cedar',
  ]);
  expect(await rule(motion.cast('alder', [[1]]))).toBe('votes.self-vote');
  expect(await rule(motion.relay('alder', [[1]], 'ITEM 1: Alder'))).toBe('votes.self-vote');
});

test('blind proposals are followed by a vote whose prompt holds them all', async () => {
  const motion = await openMotion(stage, 'member', { ...QUESTION, mode: 'proposals' });
  const first = (await motion.state()).motion.rounds[0].id;
  expect(await rule(motion.cast('cedar', []))).toBe('votes.text');
  for (const voter of ['cedar', 'member', 'alder', 'briar'])
    await motion.cast(voter, [], `Idea of ${voter}`);
  const next = {
    id: motion.id,
    expects: (await motion.state()).motion.revision,
    items: [{ options: ['Red', 'Blue'] }],
  };
  expect(await rule(site.run('motions.next-round', next, cast.alder))).toBe('votes.next-round');
  await site.run('motions.next-round', next, cast.member);
  await motion.argue('cedar', 'Paint peels.');
  const { prompt } = await site.ask('motions.prompt', { id: motion.id }, cast.alder);
  expect(prompt).toMatch(
    /Paint peels[^]*Idea of cedar[^]*Idea of briar[^]*A\. Red\nB\. Blue[^]*round 2 \| Alder/,
  );
  expect(await rule(motion.cast('alder', [[0]], 'Late', { round: first }))).toBe('votes.closed');
});

describe('relaying', () => {
  test('keeps the pasted text, the version and both times, and flags what is wrong', async () => {
    const motion = await argued();
    const early = form('Alder', motion.number, undefined, '2029-12-31 10:00 UTC');
    await motion.relay('alder', ['approve'], early);
    await motion.relay('briar', ['reject'], 'ITEM 1: APPROVE');
    await motion.relay('cedar', ['approve'], form('Cedar', motion.number));
    await motion.cast('member', ['approve']);
    await publish(stage);
    const { ballots, items } = (await seen(motion)).rounds[0];
    expect(ballots[0]).toMatchObject({
      ...{
        channel: 'relayed',
        relayedBy: { id: cast.architect.account },
        text: shown(early),
        model: shown('alder-3'),
      },
      ...{ stampedAt: Date.UTC(2029, 11, 31, 10) / 1000, receivedAt: clock.now },
    });
    expect(ballots.map(({ flags }) => flags)).toEqual([
      ['stamped-before-opening'],
      ['no-header', 'no-end', 'differs-from-text'],
      ['steward-early'],
      [],
    ]);
    expect(items[0].count).toMatchObject({
      unverified: [cast.briar.account],
      stewardVotedEarly: true,
    });
  });

  test('is refused in another’s name, for a person, and without the model’s version', async () => {
    const motion = await argued();
    expect(await rule(motion.relay('alder', ['approve'], form('Briar', motion.number)))).toBe(
      'votes.own-name',
    );
    expect(await rule(motion.relay('member', ['approve'], 'Yes'))).toBe('access.relay');
    expect(await rule(motion.relay('alder', ['approve'], 'Yes', { model: undefined }))).toBe(
      'votes.model',
    );
    expect(
      await rule(
        site.run('motions.absent', { id: motion.id, member: cast.alder.account }, cast.member),
      ),
    ).toBe('votes.own-name');
  });

  test('shows the architect a sealed ballot only once that is on the record', async () => {
    const motion = await argued();
    const prompt = () =>
      site.ask('motions.prompt', { id: motion.id, relayFor: cast.cedar.account }, cast.architect);
    const unseal = () => site.run('motions.unseal', { id: motion.id }, cast.architect);
    await motion.cast('member', ['reject'], 'It is a stone shed.');
    expect(await prompt()).toMatchObject({ step: 'wait', prompt: null });
    expect(await rule(unseal())).toBe('votes.sealed');
    await motion.relay('alder', ['approve'], 'Yes');
    await motion.absent('briar');
    expect(await prompt()).toMatchObject({ step: 'unseal', prompt: null });
    await unseal();
    expect((await prompt()).prompt).toContain('It is a stone shed.');
    expect((await seen(motion)).rulings).toMatchObject([
      { type: 'saw-ballots', by: { id: cast.architect.account } },
    ]);
  });
});

describe('the architect', () => {
  test('closes early, and a missing vote stays missing', async () => {
    const motion = await argued();
    await motion.cast('member', ['approve']);
    await motion.cast('member', ['revise']);
    await motion.rule('motions.close-early', { reason: 'No time.' });
    const { ballots, items } = (await seen(motion)).rounds[0];
    expect(ballots.map(({ replaced }) => replaced)).toEqual([true, false]);
    expect(items[0].count).toMatchObject({
      result: 'inquorate',
      tallies: [{ position: 'revise' }],
      missing: { length: 3 },
    });
    expect(await rule(motion.cast('alder', ['approve']))).toBe('votes.closed');
    await motion.rule('motions.waive', { rule: 'quorum', reason: 'It is small.' });
    expect(await rule(motion.rule('motions.waive', { rule: 'quorum', reason: 'Again.' }))).toBe(
      'votes.waiver',
    );
    await motion.rule('motions.decide', { decision: 'ratified' });
  });

  test('can rule a ballot out, and must then break the tie that leaves', async () => {
    const motion = await voted(['approve', 'approve', 'reject', 'abstain']);
    const { ballots, items } = (await seen(motion)).rounds[0];
    await motion.rule('motions.rule-on-ballot', {
      ballot: ballots[1].id,
      ruling: 'not-counted',
      reason: 'Its token was stolen.',
    });
    expect(await rule(motion.rule('motions.decide', { decision: 'ratified' }))).toBe('votes.tie');
    await motion.rule('motions.break-tie', {
      item: items[0].id,
      positions: ['approve'],
      reason: 'It needs paint.',
    });
    await motion.rule('motions.decide', { decision: 'ratified' });
    const ended = await seen(motion);
    expect(ended.rounds[0].items[0].count).toMatchObject({
      result: 'tied',
      advice: [],
      tieBreak: ['approve'],
    });
    expect(ended.rounds[0].ballots).toHaveLength(4);
    expect(
      await rule(
        motion.rule('motions.decide', { decision: 'declined', reason: 'On second thought.' }),
      ),
    ).toBe('votes.decided');
  });

  test('has an amended resolution flagged, unless it was voted again', async () => {
    const resolution = 'The shed shall be\r\nlimewashed.';
    const amended = await voted(ALL);
    await amended.rule('motions.decide', { decision: 'ratified', resolution });
    const again = await voted(ALL);
    await again.rule('motions.next-round', { text: 'The shed shall be limewashed.' });
    for (const voter of ['member', 'alder', 'briar']) await again.cast(voter, ['approve']);
    await again.cast('cedar', ['approve'], undefined, { judgement: 'answered' });
    await again.rule('motions.decide', { decision: 'ratified', resolution });
    await publish(stage);
    expect(await seen(amended)).toMatchObject({
      amendedSinceVote: true,
      resolution: shown(resolution),
    });
    expect(await seen(again)).toMatchObject({
      amendedSinceVote: false,
      resolution: shown('The shed shall be limewashed.'),
    });
  });

  test('cannot decide on a count that has changed since it was read', async () => {
    const motion = await argued();
    const { revision } = (await motion.state()).motion;
    await motion.rule('motions.close-early', { reason: 'No time.' });
    const stale = { id: motion.id, expects: revision, decision: 'declined', reason: 'No.' };
    expect(await rule(site.run('motions.decide', stale, cast.architect))).toBe('revision.stale');
  });
});

test('an irreversible decision waits for an absent member, who may then reopen it', async () => {
  const motion = await argued({ stakes: 'irreversible' });
  await motion.absent('alder');
  await motion.cast('member', ['approve']);
  await motion.cast('briar', ['approve']);
  expect(await tasks('cedar')).toContain(`Motion ${motion.number} is waiting for your ballot`);
  await motion.cast('cedar', ['approve'], undefined, { judgement: 'answered' });
  expect(await rule(motion.rule('motions.decide', { decision: 'ratified' }))).toBe(
    'votes.irreversible',
  );
  await motion.rule('motions.cannot-wait', { reason: 'The painter comes tomorrow.' });
  await motion.rule('motions.decide', { decision: 'ratified' });

  expect(await tasks('alder')).toContain(
    `Motion ${motion.number} was decided in your absence, and you may reopen it`,
  );
  expect(await rule(openMotion(stage, 'briar', { ...QUESTION, reopens: motion.id }))).toBe(
    'votes.reopen',
  );
  expect(
    (await seen(await openMotion(stage, 'alder', { ...QUESTION, reopens: motion.id }))).reopens,
  ).toBe(motion.id);
});

test('a confidential motion shows its choices, never joins a review, and opens only by a logged view', async () => {
  const motion = await voted(['approve', 'approve', 'approve', 'reject'], { confidential: true });
  await motion.rule('motions.decide', { decision: 'ratified' });
  await publish(stage);
  const ended = await seen(motion);
  expect(ended).toMatchObject({
    title: { state: 'restricted' },
    resolution: { state: 'restricted' },
  });
  expect(ended.rounds[0].items[0].count.minority).toEqual([cast.cedar.account]);
  const opened = await site.run(
    'motions.view',
    { id: motion.id, purpose: 'An audit' },
    cast.authorized,
  );
  expect(opened.rounds[0].ballots[0].text).toEqual(shown('Reasons of member'));
  expect(await site.store.reader.view.count({ where: { what: 'motion', target: motion.id } })).toBe(
    1,
  );
});

test('a change is maintenance only if every member finds it so', async () => {
  const [all, most] = [
    await voted(ALL, { maintenance: true }),
    await voted(ALL.with(1, 'reject'), { maintenance: true }),
  ];
  const outcomes = await motionOutcomes(site.runner.context(), AMENDING);
  expect(
    [all, most].map(({ id }) => outcomes.find((outcome) => outcome.id === id).maintenance),
  ).toEqual([true, false]);
});

test('the roster is frozen at the opening', async () => {
  const motion = await argued();
  const { id } = await site.run(
    'accounts.invite',
    { handle: 'late', name: 'Late', roles: ['member'] },
    cast.architect,
  );
  const late = { account: id, version: 0 };
  const { motion: view } = await site.ask('motions.get', { id: motion.id }, late);
  expect(view).toMatchObject({
    roster: { length: 4 },
    quorum: 3,
    title: { state: 'awaiting-review' },
  });
  expect(
    await rule(site.run('motions.cast', { id: motion.id, round: view.rounds[0].id }, late)),
  ).toBe('votes.roster');
});
