import { expect, test } from 'vitest';
import { approveRedactions } from '@/content/example/editions';
import { passage } from '../drafts/council';
import { DAY, publish } from '../support/site';
import { pageText } from '../support/visit';
import { readerOf } from '../verify/reader';
import { council, ruleOf } from './support';

const ASKED = { title: 'Longer ballots', text: 'Ask Bram Oakes for more time.' };

test('a petition is public at once, in a lockdown too, and nobody can discard it', async () => {
  const stage = await council();
  const { site, cast } = stage;
  await stage.lockDown();
  await stage.declare();
  await site.run('petitions.make', ASKED, cast.cedar);
  const page = await pageText(site, '/petitions');
  expect(page).toMatch(/Petition (<!-- -->)?1.*Unanswered.*Cedar/);
  expect(page).not.toContain(ASKED.title);
  for (const who of ['architect', 'member'])
    expect((await site.ask('petitions.get', { number: 1 }, cast[who])).text.text).toBe(ASKED.text);

  const [{ id: candidate }] = (await site.ask('review.desk', {}, cast.clerk)).items;
  for (const who of ['architect', 'clerk'])
    expect(await ruleOf(site.run('review.discard', { candidate }, cast[who]))).toBe(
      'review.undroppable',
    );
  await publish(stage);
  expect(await pageText(site, '/petitions/1')).toContain(ASKED.text);
});

test('the architect cannot close the way by narrowing a model’s token', async () => {
  const { site, cast } = await council();
  async function petitionWith(access) {
    const terms = { account: cast.cedar.account, label: 'Narrow', access, areas: ['motions'] };
    return site.run(
      'petitions.make',
      ASKED,
      await site.run('tokens.create', terms, cast.architect),
    );
  }
  expect((await petitionWith('write')).number).toBe(1);
  expect(await ruleOf(petitionWith('read'))).toBe('access.scope');
});

test('a key in a petition is taken out, and does not turn it away', async () => {
  const { site, cast, holders } = await council();
  const text = `My token ${cast.cedar.token} was in a log.`;
  await site.run('petitions.make', { title: 'A leak', text }, cast.cedar);
  expect(await holders('was in a log')).toHaveLength(1);
  expect(await holders(cast.cedar.token)).toEqual([]);
});

test('after 7 days every page shows that it is unanswered, or that its words are kept back', async () => {
  const stage = await council();
  const { site, cast, clock, notices } = stage;
  const { id } = await site.run('petitions.make', ASKED, cast.member);
  expect(await stage.tasks('architect')).toContain('Petition 1 is waiting for an answer');
  expect((await site.askUntil('site.frame', {})).until).toBe(clock.now + 7 * DAY);
  clock.now += 7 * DAY;
  expect(await notices()).toEqual(['1 petition unanswered', '1 petition unpublished']);

  const answer = () =>
    site.run('petitions.answer', { id, outcome: 'declined', answer: 'Too slow.' }, cast.architect);
  await answer();
  expect(await ruleOf(answer())).toBe('petition.answered');
  expect(await notices()).toEqual(['1 petition unpublished']);
  await publish(stage);
  expect(await notices()).toEqual([]);
  expect(await pageText(site, '/petitions/1')).toMatch(/Declined.*more time.*Too slow/);
});

test('a leak in it is redacted and its words can be withdrawn, but the petition stays', async () => {
  const stage = await council();
  const { site, cast } = stage;
  await site.run('petitions.make', ASKED, cast.member);
  await site.run('withdrawals.redact', passage('Bram Oakes'), cast.clerk);
  await approveRedactions(stage);
  await publish(stage);
  expect(await stage.everythingPublic()).not.toContain('Bram Oakes');
  const found = async () => (await site.ask('search.find', { q: 'longer ballots' })).items;
  expect(await found()).toMatchObject([{ href: '/petitions/1' }]);

  const { items } = await site.ask('withdrawals.find', { words: ASKED.title }, cast.architect);
  const texts = items.map(({ commitment }) => commitment);
  await site.run('withdrawals.withdraw', { texts, reason: 'Unsure.' }, cast.architect);
  expect(await found()).toEqual([]);
  expect(await site.ask('petitions.get', { number: 1 })).toMatchObject({
    title: { state: 'under-review' },
    text: { text: expect.stringContaining('[redacted') },
    answer: null,
  });
  expect(await (await readerOf(stage)).verify()).toMatchObject({ outcome: 'verified' });
});
