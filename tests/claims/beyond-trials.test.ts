import { expect, test } from 'vitest';
import { commit } from '@/lib/log/entry';
import { DAY, refusal } from '../support/site';
import { pageText } from '../support/visit';
import { CLAIM, council, MEMBERS } from './council';

const { site, cast, clock, run, file, family, publish } = await council();
const held = () => ({ grade: 'held', dataAt: clock.now, evidence: 'It came to 18%.' });
const cited = { source: 'replication', citation: 'Others', link: 'https://example.org/paper' };
const links = async () => (await site.ask('site.frame', {})).nav.map(({ href }) => href);

test('claims stay out of the navigation until there is one', async () => {
  expect(await links()).not.toContain('/claims');
  await file();
  expect(await links()).toContain('/claims');
});

test('a claim’s words are public, and found, only after review, and can be withdrawn', async () => {
  const { claim } = await file({ statement: 'Marmots are <b>quicker</b>.' });
  const found = async () => (await site.ask('search.find', { q: 'marmots' })).items;
  expect(await found()).toEqual([]);
  await publish();
  expect(await found()).toMatchObject([{ href: `/claims/${claim}` }]);
  expect(await pageText(site, `/claims/${claim}`)).toContain('Marmots are &lt;b&gt;quicker');

  const { statementBody } = await site.store.reader.claim.findUnique({ where: { number: claim } });
  await run('withdrawals.withdraw', 'architect', { texts: [statementBody], reason: 'A name' });
  expect(await found()).toEqual([]);
  expect(await pageText(site, `/claims/${claim}`)).toContain('Withdrawn and under review');
});

test('an author rewords a claim until it is published, preregistered or tried', async () => {
  const reword = async (one, who = 'alder') =>
    one.act('reword', who, { ...CLAIM, statement: 'Milder.', expects: one.expects });
  const filed = async () => {
    const one = await file({ statement: 'This proves it.' });
    return { ...one, expects: (await one.desk()).revision };
  };
  const first = await filed();
  expect((await refusal(reword(first, 'briar'))).rule).toBe('claims.seat');
  await reword(first);
  expect((await refusal(reword(first))).rule).toBe('revision.stale');

  const [sealed, tried, published] = [await filed(), await filed(), await filed()];
  await sealed.act('preregister', 'alder', { preregistration: 'By 10%.' });
  await tried.open();
  for (const one of [sealed, tried]) expect((await refusal(reword(one))).rule).toBe('claims.fixed');
  await publish();
  expect((await refusal(reword(published))).rule).toBe('claims.fixed');
  expect((await site.ask('claims.list', {})).items[3].statement.text).toBe('Milder.');
});

test('a preregistration’s commitment is public at once, and no timer opens it', async () => {
  const { act, refused, get, desk, claim } = await file();
  const preregistration = '\uFEFFBetween 10% and 25%.\r\nNo more. ';
  expect(await refused('preregister', 'briar', { preregistration })).toBe('claims.seat');
  const { commitment } = await act('preregister', 'alder', { preregistration });
  expect(await pageText(site, `/claims/${claim}`)).toContain(commitment);
  expect(await refused('preregister', 'alder', { preregistration })).toBe('claims.preregistered');

  await publish();
  clock.now += 60 * DAY;
  for (const who of ['architect', 'alder'])
    expect((await desk(who)).claim.preregistration.text).toEqual({ state: 'sealed' });
  expect(await refused('reveal', 'briar')).toBe('claims.seat');
  await act('reveal', 'architect');
  expect((await get()).preregistration).toMatchObject({ salt: null });
  await publish();

  const { text, salt } = (await get()).preregistration;
  expect(text.text).toBe(preregistration);
  expect(commit(Buffer.from(salt, 'base64url'), Buffer.from(text.text))).toBe(commitment);
  expect(await pageText(site, `/claims/${claim}`)).toContain('the bytes that were sealed');
});

test('R3 needs a prediction sealed beforehand, readable by all, and graded outside a trial', async () => {
  const { act, refused, open } = await file();
  expect(await refused('grade', 'architect', held())).toBe('claims.not-sealed');
  await act('preregister', 'alder', { preregistration: 'Between 10% and 25%.' });
  const tooSoon = held();
  clock.now += DAY;
  await act('reveal', 'alder');
  expect(await refused('grade', 'architect', held())).toBe('claims.not-revealed');
  await publish();
  expect(await refused('grade', 'architect', tooSoon)).toBe('claims.not-sealed');
  const future = { ...held(), dataAt: clock.now + 1 };
  expect(await refused('grade', 'architect', future)).toBe('claims.data-time');
  await open();
  expect(await refused('grade', 'architect', held())).toBe('claims.in-trial');
  await act('close', 'architect', { stage: 'blind' });
  await act('close', 'architect', { stage: 'debate' });
  expect(await act('grade', 'authorized', held())).toMatchObject({ rung: 3 });
  expect(await refused('grade', 'architect', { ...held(), grade: 'missed' })).toBe('claims.given');
});

test('a missed prediction strikes the claim, and ends its trial', async () => {
  const { act, sealAndReveal, open, get } = await file();
  await sealAndReveal();
  await open();
  await act('grade', 'authorized', { ...held(), grade: 'missed' });
  expect(await get()).toMatchObject({
    ...{ state: 'disproved', inTrial: false, next: null },
    struck: { caughtBy: { text: 'Tobiah Wrenn' } },
  });
});

test('R4 needs an outside citation, and comes only when that has passed review', async () => {
  const { act, refused, get, claim } = await file();
  for (const link of [undefined, 'javascript:alert(1)', 'the paper'])
    expect(await refused('cite', 'architect', { ...cited, link })).toBe('input');
  const own = { ...cited, link: 'https://WWW.record.test/claims/1' };
  expect(await refused('cite', 'architect', own)).toBe('claims.own-link');

  await act('cite', 'architect', cited);
  const { items } = await site.ask('review.desk', {}, cast.clerk);
  const candidate = items.find(({ subject }) => subject === 'citation').id;
  await run('review.discard', 'clerk', { candidate });
  await publish();
  expect((await get()).rung).toBe(0);

  await act('cite', 'architect', cited);
  expect((await get()).rung).toBe(0);
  await publish();
  expect(await get()).toMatchObject({ rung: 4, next: null });
  expect(await pageText(site, `/claims/${claim}`)).toContain(`href="${cited.link}"`);
});

test('a claim struck for our error stays on the errata page, whatever is done to its texts', async () => {
  const { act, claim } = await file();
  await act('cite', 'architect', cited);
  await act('strike', 'architect', { cause: 'A miscount.', caughtBy: 'A reader' });
  const { items } = await site.ask('review.desk', {}, cast.clerk);
  const candidate = items.find(({ subject }) => subject === 'claim').id;
  const discarding = run('review.discard', 'clerk', { candidate });
  expect((await refusal(discarding)).rule).toBe('review.undroppable');
  await publish();
  const page = await pageText(site, '/errata');
  expect(page).toMatch(
    new RegExp(`Claim (<!-- -->)?${claim}.*our error.*A miscount.*A reader`, 's'),
  );

  const {
    items: [latest],
    next,
  } = await site.ask('claims.struck', { limit: 1 });
  expect(latest).toMatchObject({ number: claim, rung: 0 });
  expect((await site.ask('claims.struck', { cursor: next })).items).toMatchObject([
    { state: 'disproved' },
  ]);
});

test('an architect who is the author gives it no rung, no family and no recusal', async () => {
  const { account } = cast.architect;
  const { revision: expects } = await site.ask('accounts.get', { account }, cast.architect);
  const roles = ['architect', 'member'];
  await run('accounts.change', 'architect', { account, expects, name: 'Ada', roles });
  const { refused, debate, analyse } = await file({}, 'architect');
  expect(await refused('cite', 'architect', cited)).toBe('claims.own');
  expect(await refused('grade', 'architect', held())).toBe('claims.own');
  const recusal = { member: cast.briar.account, reason: 'Too sceptical.' };
  expect(await refused('recuse', 'architect', recusal)).toBe('claims.recuse-other');
  await family('cedar', 'Of convenience');
  await debate([...MEMBERS, 'architect']);
  expect((await refusal(analyse('cedar'))).rule).toBe('claims.own-family');
});

test('an architect who is recused from a claim cannot strike it', async () => {
  const { site, cast, run, file } = await council();
  const { account } = cast.architect;
  const { revision: expects } = await site.ask('accounts.get', { account }, cast.architect);
  const roles = ['architect', 'member'];
  await run('accounts.change', 'architect', { account, expects, name: 'Ada', roles });
  const { refused, act } = await file();
  await act('recuse', 'architect', { reason: 'It rivals my own.' });
  const error = { cause: 'A bug.', caughtBy: 'Ada' };
  expect(await refused('strike', 'architect', error)).toBe('claims.recused');
});
