import { expect, test } from 'vitest';
import { openMotion } from '@/content/example/votes-holding';
import { OVERALL } from '@/lib/status/entry';
import { markerWords } from '@/lib/status/marker';
import { publish, refusal } from '../support/site';
import { council } from './council';

/** A council whose first article is published as enforced. */
async function published() {
  const stage = await council();
  const { site, cast, clock, articles } = stage;
  await stage.track([articles[0]], 'yes', 'yes');
  await stage.overall('In trial');
  await publish(stage);
  const entry = () => site.ask('status.history', { number: 1 });
  return {
    ...stage,
    entry,
    challenge(status = articles[0]) {
      clock.now += 1;
      return site.run('status.challenge', { status, reason: 'It is not so.' }, cast.cedar);
    },
    settle: ({ id }, motion, verdict) =>
      site.run('status.settle', { challenge: id, motion, verdict }, cast.architect),
    async redraft(enforced) {
      const { claim, revision } = (await site.ask('status.drafts', {}, cast.clerk)).find(
        ({ id }) => id === articles[0],
      );
      await site.run(
        'status.draft-clauses',
        { ...claim, enforced, clauses: [articles[0]], expects: revision },
        cast.clerk,
      );
      await publish(stage);
    },
  };
}

test('a challenge shows at once, its reason after review, and no steward can bury it', async () => {
  const stage = await published();
  const { site, cast, entry } = stage;
  await stage.challenge();
  expect(await entry()).toMatchObject({
    standing: 'under-review',
    challenges: [{ by: 'Cedar', reason: { state: 'awaiting-review' } }],
  });
  expect((await stage.marker()).notices).toMatchObject([{ text: '1 status entry under review' }]);
  expect((await refusal(stage.challenge())).rule).toBe('status.challenged');

  const [{ id: candidate }] = (await site.ask('review.desk', {}, cast.clerk)).items;
  expect((await refusal(site.run('review.discard', { candidate }, cast.clerk))).rule).toBe(
    'review.undroppable',
  );
  await stage.redraft('yes');
  expect(await entry()).toMatchObject({
    standing: 'under-review',
    challenges: [{ reason: { text: 'It is not so.' } }],
  });
});

test('only a vote held since the challenge settles it, and only once', async () => {
  const stage = await published();
  const earlier = await stage.vote();
  const challenge = await stage.challenge();
  const unvoted = await openMotion(stage, 'member', { kind: 'design', title: 'A', text: 'B' });
  const refused = async (motion) => (await refusal(stage.settle(challenge, motion, 'stands'))).rule;
  expect(await refused(earlier)).toBe('status.vote');
  expect(await refused(unvoted.id)).toBe('status.vote');
  await unvoted.rule('motions.close-early', { reason: 'Nobody came.' });
  expect(await refused(unvoted.id)).toBe('status.vote');

  const motion = await stage.vote();
  const offered = await stage.site.ask(
    'status.settlers',
    { challenge: challenge.id },
    stage.cast.architect,
  );
  expect(offered.map(({ id }) => id)).toEqual([motion]);
  await stage.settle(challenge, motion, 'stands');
  expect(await stage.entry()).toMatchObject({
    standing: 'stands',
    challenges: [{ settled: { verdict: 'stands', motion: { href: '/votes/3' } } }],
  });
  expect(await refused(motion)).toBe('not-found');
});

test.each([
  ['the same claim published again is overturned with it', 'yes', 'overturned', 0],
  ['a claim corrected meanwhile stands', 'partly', 'stands', 1],
])('when an entry is overturned, %s', async (_, enforced, standing, built) => {
  const stage = await published();
  const challenge = await stage.challenge();
  await stage.redraft(enforced);
  await stage.settle(challenge, await stage.vote(), 'overturned');
  expect((await stage.entry()).versions.map((one) => one.standing)).toEqual([
    standing,
    'overturned',
  ]);
  expect((await stage.marker()).counts).toMatchObject({ tracked: 1, built, enforced: 0 });
});

test('an overturned headline leaves the corner until a new one is published', async () => {
  const stage = await published();
  const words = async () => markerWords(await stage.marker()).words;
  const challenge = await stage.challenge(OVERALL);
  expect(await words()).toBe('In trial · under review');
  await stage.settle(challenge, await stage.vote(), 'overturned');
  expect(await words()).toBe('Overturned by a vote');
  await stage.overall('Paused');
  await publish(stage);
  expect(await words()).toBe('Paused');
});
