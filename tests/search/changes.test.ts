import { expect, test } from 'vitest';
import { approveRedactions } from '@/content/example/editions';
import { openMotion, VOTERS } from '@/content/example/votes-holding';
import { newSite, publish } from '../support/site';

async function council() {
  const stage = await newSite();
  await stage.site.run(
    'motions.set-procedure',
    { steward: false, expects: 0 },
    stage.cast.architect,
  );
  const question = { kind: 'product', title: 'A cabinet', text: 'We buy it from Hartwell.' };
  return { ...stage, motion: await openMotion(stage, 'alder', question) };
}

test('search follows a motion’s texts through review, withdrawal and reissue', async () => {
  const stage = await council();
  const { site, cast, motion } = stage;
  const found = () =>
    Promise.all(
      ['cabinet', 'buy', 'hartwell', 'walnut'].map(
        async (q) => (await site.ask('search.find', { q })).total,
      ),
    );
  async function withdraw(words) {
    const { items } = await site.ask('withdrawals.find', { words }, cast.architect);
    const texts = items.map(({ commitment }) => commitment);
    await site.run('withdrawals.withdraw', { texts, reason: 'Asked for.' }, cast.architect);
  }
  expect(await found()).toEqual([0, 0, 0, 0]);
  await publish(stage);
  expect(await found()).toEqual([1, 1, 1, 0]);

  for (const voter of VOTERS) await motion.cast(voter, ['approve'], `In walnut, says ${voter}.`);
  expect(await found()).toEqual([1, 1, 1, 0]);
  await publish(stage);
  expect(await found()).toEqual([1, 1, 1, 1]);

  const [{ snippet }] = (await site.ask('search.find', { q: 'walnut' })).items;
  expect(snippet.text.slice(snippet.marks[0].start, snippet.marks[0].end)).toBe('walnut');

  const passage = { words: 'Hartwell', category: 'others', reason: 'They asked.' };
  await site.run('withdrawals.redact', passage, cast.clerk);
  await approveRedactions(stage);
  await publish(stage);
  expect(await found()).toEqual([1, 1, 0, 1]);

  await withdraw('We buy it');
  expect(await found()).toEqual([1, 0, 0, 1]);
  await withdraw('In walnut');
  expect(await found()).toEqual([1, 0, 0, 0]);
});

test('the filter by advice follows a motion as it closes and is ruled on', async () => {
  const { site, motion } = await council();
  const listed = async (advice) => (await site.ask('votes.list', { advice })).items.length;
  expect([await listed('approve'), await listed('dissent')]).toEqual([0, 0]);
  const { ballot } = await motion.cast('cedar', ['reject']);
  for (const voter of ['member', 'alder', 'briar']) await motion.cast(voter, ['approve']);
  expect([await listed('approve'), await listed('dissent')]).toEqual([1, 1]);
  await motion.rule('motions.rule-on-ballot', { ballot, ruling: 'not-counted', reason: 'Late.' });
  expect([await listed('approve'), await listed('dissent')]).toEqual([1, 0]);
});
