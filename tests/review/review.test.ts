import { describe, expect, test } from 'vitest';
import { readCheck } from '@/lib/review/relay';
import { newSite, publish, refusal } from '../support/site';

async function setUp() {
  const stage = await newSite();
  const { site, cast } = stage;
  const desk = () => site.ask('review.desk', {}, cast.architect);
  const step = async (name, caller, input = {}) =>
    site.run(`review.${name}`, { expects: (await desk()).review?.revision ?? 0, ...input }, caller);
  async function offer(number, redactions = []) {
    const { id, revision } = await site.ask('restricted.get', { number });
    await site.run('restricted.release', { id, expects: revision, redactions }, cast.architect);
  }
  for (const number of [1, 2]) {
    await site.run(
      'restricted.create',
      { title: 'T', reason: 'R', details: `Secret number ${number}` },
      cast.architect,
    );
    await offer(number);
  }
  const states = async () =>
    (await site.ask('restricted.list', {})).items.map(({ state }) => state).reverse();
  return { ...stage, desk, step, offer, states };
}

const PASS = { verdict: 'pass' };

test('one review carries everything pending, and each step names the same bodies', async () => {
  const { site, cast, step, states } = await setUp();
  await step('submit', cast.clerk);
  await step('check', cast.verifier, PASS);
  expect(await states()).toEqual(['restricted', 'restricted']);
  await step('approve', cast.architect);
  expect(await states()).toEqual(['released', 'released']);

  const { bodies } = await site.ask('log.bodies', { bundle: 0 });
  const steps = bodies
    .filter(({ text }) => text.includes('"kind":"review.'))
    .map(({ text }) => JSON.parse(text));
  const commitments = (await site.ask('restricted.list', {})).items
    .map(({ commitment }) => commitment)
    .reverse();
  expect(steps.map(({ actor, data }) => [actor, data.bodies])).toEqual(
    [cast.clerk, cast.verifier, cast.architect].map(({ account }) => [account, commitments]),
  );
});

test('what is left out of a review waits for the next', async () => {
  const { cast, step, desk, states } = await setUp();
  await step('submit', cast.clerk, { candidates: [(await desk()).items[1].id] });
  await step('check', cast.verifier, PASS);
  await step('approve', cast.architect);
  expect(await states()).toEqual(['restricted', 'released']);
  expect((await desk()).items).toHaveLength(1);
});

test('nothing is published without a pass', async () => {
  const { cast, step } = await setUp();
  expect((await refusal(step('approve', cast.architect))).rule).toBe('review.none');
  await step('submit', cast.clerk);
  expect((await refusal(step('approve', cast.architect))).rule).toBe('review.order');
  await step('check', cast.verifier, { verdict: 'send-back', findings: ['A leak'] });
  expect((await refusal(step('approve', cast.architect))).rule).toBe('review.order');
});

test('an edit starts the review again, and a step on what was seen before is refused', async () => {
  const { cast, step, offer, desk } = await setUp();
  const seen = await step('submit', cast.clerk);
  await step('check', cast.verifier, PASS);
  await offer(1, [{ words: 'number', category: 'security' }]);
  expect((await desk()).review.state).toBe('restarted');
  expect((await refusal(step('approve', cast.architect))).rule).toBe('review.order');
  await step('submit', cast.clerk);
  expect(
    (await refusal(step('check', cast.verifier, { ...PASS, expects: seen.revision }))).rule,
  ).toBe('revision.stale');
});

test('one account that holds every role still cannot take two steps', async () => {
  const { site, cast, step } = await setUp();
  for (const { account } of [cast.architect, cast.clerk]) {
    const { revision, name } = await site.ask('accounts.get', { account }, cast.architect);
    await site.run(
      'accounts.change',
      { account, expects: revision, name, roles: ['architect', 'clerk', 'verifier'] },
      cast.architect,
    );
  }
  await step('submit', cast.clerk);
  expect((await refusal(step('check', cast.clerk, PASS))).rule).toBe('review.three-accounts');
  // The architect drafted these releases.
  expect((await refusal(step('check', cast.architect, PASS))).rule).toBe('review.three-accounts');
  await step('check', cast.verifier, PASS);
  expect((await refusal(step('approve', cast.clerk))).rule).toBe('review.three-accounts');
});

test('a disputed finding waits for a ruling, and an overruled one still needs a pass', async () => {
  const { site, cast, step, desk } = await setUp();
  const waitsFor = async (caller) =>
    (await site.ask('site.tasks', {}, caller)).map(({ label }) => label);
  await step('submit', cast.clerk);
  expect(await waitsFor(cast.verifier)).toEqual(['Review 1 is waiting to be checked']);
  expect(await waitsFor(cast.clerk)).toEqual([]);
  await step('check', cast.verifier, { verdict: 'send-back', findings: ['A leak'] });
  const [{ id: finding }] = (await desk()).review.findings;
  await step('dispute', cast.clerk, { finding, reason: 'It is public already' });
  expect(await waitsFor(cast.architect)).toEqual(['Review 1 has a disputed finding to rule on']);
  expect((await refusal(step('submit', cast.clerk))).rule).toBe('review.disputed');
  await step('rule', cast.architect, { finding, ruling: 'overruled', reason: 'So it is' });
  expect((await refusal(step('approve', cast.architect))).rule).toBe('review.order');
  await step('submit', cast.clerk);
  expect((await desk()).prompt).toContain('Earlier finding (overruled)');
});

test('the architect can decline, and a discarded draft is restricted again', async () => {
  const { site, cast, step, desk } = await setUp();
  await step('submit', cast.clerk);
  await step('check', cast.verifier, PASS);
  await step('decline', cast.architect, { reason: 'Too soon' });
  await step('discard', cast.clerk, { candidate: (await desk()).items[0].id });
  const { commitment } = await site.ask('restricted.get', { number: 1 });
  expect(await site.store.reader.body.findUnique({ where: { commitment } })).toMatchObject({
    audience: 'restricted',
  });
  expect((await desk()).review.state).toBe('sent-back');
});

test('one person can relay for two model stewards, and it is shown as relayed', async () => {
  const { site, cast, step } = await setUp();
  await step('submit', cast.architect, { relayFor: cast.alder.account });
  await step('check', cast.architect, {
    ...PASS,
    relayFor: cast.briar.account,
    note: 'VERDICT: PASS',
  });
  await step('approve', cast.architect);
  const { steps } = await site.ask('review.get', { number: 1 }, cast.clerk);
  expect(steps.map(({ by }) => by)).toEqual([
    'Alder, relayed by Architect',
    'Briar, relayed by Architect',
    'Architect',
  ]);
});

describe('reading a pasted check', () => {
  const read = (reply) => readCheck(reply, 'Review 1 | Entry 9');

  test('a reply dressed by a chat window gives its verdict and findings', () => {
    const reply =
      '**CHECK | Review 1 | Entry 9**\r\n**Verdict:** Send back.\r\n1. **FINDING:** A sum\r\nin clause 2\r\n- Finding 2: A name\r\n\r\nEND OF CHECK';
    expect(read(reply)).toEqual({
      verdict: 'send-back',
      findings: ['A sum in clause 2', 'A name'],
      doubts: [],
    });
  });

  test.each([
    'VERDICT: PASS or SEND BACK',
    'VERDICT: PASS\nVERDICT: SEND BACK',
    'VERDICT: pass, if it is mended',
    'I would not pass it',
  ])('no verdict is guessed from %j', (reply) => expect(read(reply).verdict).toBeNull());

  test('a reply to another round, or one cut short, is doubted', () => {
    const { verdict, findings, doubts } = read(
      'CHECK | Review 1 | Entry 90\nVERDICT: PASS\nFINDING: none',
    );
    expect([verdict, findings]).toEqual(['pass', []]);
    expect(doubts).toEqual([
      expect.stringContaining('another prompt'),
      expect.stringContaining('cut short'),
    ]);
  });
});

test.each([
  ['errata.draft', { state: 'verified', wrong: 'a', right: 'b', cause: 'c', caughtBy: 'd' }],
  [
    'drafts.save',
    { source: '# Rules\r\n\r\nA preface.\n\n## Article 1\n\nWords.\n', summary: 'Line ends' },
  ],
])(
  'an architect cannot approve their own %s, though another clerk submits it',
  async (name, input) => {
    const stage = await newSite({
      documents: [{ source: '# Rules\n\nA preface.\n\n## Article 1\n\nWords.\n' }],
    });
    const { site, cast } = stage;
    const { account } = cast.architect;
    const me = await site.ask('accounts.get', { account }, cast.architect);
    const change = { account, expects: me.revision, name: me.name, roles: ['architect', 'clerk'] };
    await site.run('accounts.change', change, cast.architect);
    const { id: document } = await site.store.reader.document.findFirstOrThrow();
    const { revision } = await site.ask('drafts.start', { document }, cast.architect);
    const start = name === 'drafts.save' ? { document, expects: revision } : {};
    await site.run(name, { ...start, ...input }, cast.architect);
    expect((await refusal(publish(stage))).rule).toBe('review.three-accounts');
  },
);
