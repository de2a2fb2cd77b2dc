import { expect, test } from 'vitest';
import { laidOut } from '@/lib/offices/timeline';
import { DAY, publish, START } from '../support/site';
import { visit } from '../support/visit';
import { council } from './support';

const history = async ({ ask }, office) =>
  (await ask('offices.tenures', { office })).items
    .toReversed()
    .map(({ holder, since, ended }) => [holder.name, (since - START) / DAY, ended?.how]);

test('the steward roles have their tenures however they were given and taken', async () => {
  const it = await council();
  const { run, ask, id, clock } = it;
  async function change(who, roles, until = {}) {
    const { revision: expects, name } = await ask('accounts.get', { account: id(who) });
    await run('accounts.change', { account: id(who), expects, name, roles, until });
  }
  clock.now += DAY;
  await change('clerk', ['clerk', 'member']);
  await change('cedar', ['member', 'clerk'], { clerk: clock.now + DAY });
  await change('alder', ['member']);
  clock.now += 2 * DAY;
  await change('cedar', ['member', 'clerk']);
  await run('accounts.revoke', { account: id('clerk') });

  expect(await history(it, 'clerk')).toEqual([
    ['Oswin Pell', 0, 'account-revoked'],
    ['Alder', 0, 'role-removed'],
    ['Cedar', 1, 'term'],
    ['Cedar', 3, undefined],
  ]);
  const holders = await ask('accounts.holders', { role: 'clerk' });
  expect(holders.map(({ name }) => name)).toEqual(['Cedar']);
});

test('claiming a steward’s seat gives the role for its term, and keeps the others', async () => {
  const it = await council();
  await it.seat('verifier', 'cedar', { termDays: 5 });
  expect((await it.roles('cedar')).sort()).toEqual(['member', 'verifier']);
  expect(await it.tasks('cedar')).toMatch(/term in the verifier’s office ends soon/);
  it.clock.now += 5 * DAY;
  expect(await it.roles('cedar')).toEqual(['member']);
  expect((await history(it, 'verifier')).slice(2)).toEqual([['Cedar', 0, 'term']]);
  expect(await it.tasks('cedar')).toMatch(/without a handoff note/);
});

test('of two claims that start from the same state, one wins', async () => {
  const { run, refused, id, desk, office: make } = await council();
  const office = await make();
  const offers = {};
  for (const who of ['alder', 'briar'])
    offers[who] = (await run('offices.offer', { office, holder: id(who) })).id;
  const { revision: expects } = await desk(office);
  const claims = await Promise.allSettled(
    ['alder', 'briar'].map((who) => run('offices.claim', { offer: offers[who], expects }, who)),
  );
  const outcomes = claims.map(({ reason }) => reason?.refusal.rule ?? 'claimed');
  expect(outcomes.toSorted()).toEqual(['claimed', 'revision.stale']);

  const loser = outcomes[0] === 'claimed' ? 'briar' : 'alder';
  const { revision, holders } = await desk(office);
  expect(holders).toHaveLength(1);
  expect(await refused('offices.claim', { offer: offers[loser], expects: revision }, loser)).toBe(
    'offices.held',
  );
});

test('a seat is claimed only by whom it is offered to, and only while the offer stands', async () => {
  const { run, refused, id, desk, clock } = await council();
  const offered = async () => ({
    offer: (await run('offices.offer', { office: 'clerk', holder: id('cedar') })).id,
    expects: (await desk('clerk')).revision,
  });
  const first = await offered();
  expect(await refused('offices.claim', first, 'briar')).toBe('offices.not-offered');
  expect(await refused('offices.end-offer', { offer: first.offer }, 'briar')).toBe('not-found');
  await run('offices.end-offer', { offer: first.offer });
  expect(await refused('offices.claim', first, 'cedar')).toBe('offices.not-offered');
  const second = await offered();
  clock.now += 14 * DAY;
  expect(await refused('offices.claim', second, 'cedar')).toBe('offices.not-offered');
  await run('offices.claim', { ...(await offered()), relayFor: id('cedar') });
  expect((await desk('clerk')).holders.at(-1).holder.name).toBe('Cedar');
});

test('no offer makes a model the architect, names a participant or passes the term', async () => {
  const { refused, id, office: make } = await council();
  const office = await make(30);
  const offer = (office, who, more) =>
    refused('offices.offer', { office, holder: id(who), ...more });
  expect(await offer('architect', 'cedar')).toBe('offices.nature');
  expect(await offer(office, 'reporter')).toBe('offices.nature');
  expect(await offer(office, 'participant')).toBe('offices.holder');
  expect(await offer(office, 'cedar', { termDays: 31 })).toBe('offices.term');
  expect(await offer('clerk', 'alder')).toBe('offices.held');
  expect(await offer('7', 'alder')).toBe('not-found');
});

test('its holder closes a tenure with a handoff note, which a review publishes', async () => {
  const it = await council();
  const { run, refused, site } = it;
  const seat = await it.seat(await it.office(), 'cedar');
  const handoff = 'Two disputes are unresolved.';
  expect(await refused('offices.release', seat, 'cedar')).toBe('input');
  expect(await refused('offices.release', { ...seat, handoff }, 'briar')).toBe(
    'offices.not-holder',
  );
  expect(await refused('offices.abolish', { number: 1 })).toBe('offices.held');
  await run('offices.release', { ...seat, handoff }, 'cedar');
  expect(await refused('offices.release', { ...seat, handoff }, 'cedar')).toBe('offices.closed');

  const page = async () => (await visit(site, '/offices/1')).text();
  expect(await page()).not.toContain(handoff);
  await publish(it);
  expect(await page()).toContain(handoff);
  expect(await page()).toContain('<svg');
  expect((await site.ask('search.find', { q: 'unresolved' })).items).toMatchObject([
    { href: `/offices/1#tenure-${seat.tenure}` },
  ]);
  const { items: texts } = await it.ask('withdrawals.find', { words: handoff });
  await run('withdrawals.withdraw', {
    texts: texts.map(({ commitment }) => commitment),
    reason: 'A slip.',
  });
  expect(await page()).not.toContain(handoff);
  await it.seat('1', 'briar');
  expect(await history(it, '1')).toEqual([
    ['Cedar', 0, 'released'],
    ['Briar', 0, undefined],
  ]);
});

test('the architect vacates a seat without its holder, whose rights end with it', async () => {
  const it = await council();
  const { tenure } = (await it.desk('clerk')).holders.find(({ holder }) => holder.name === 'Alder');
  const seat = { office: 'clerk', tenure, reason: 'Its session is lost.' };
  await it.run('offices.vacate', seat);
  expect(await it.roles('alder')).toEqual(['member']);
  expect(await it.refused('review.submit', {}, 'alder')).toBe('access.role');
  expect(await it.refused('offices.vacate', seat)).toBe('offices.closed');
  expect((await history(it, 'clerk')).at(-1)).toEqual(['Alder', 0, 'vacated']);
});

test('the last architect can neither release nor vacate the seat', async () => {
  const { refused, desk } = await council();
  const seat = { office: 'architect', tenure: (await desk('architect')).holders[0].tenure };
  expect(await refused('offices.release', { ...seat, handoff: 'x' })).toBe(
    'accounts.last-architect',
  );
  expect(await refused('offices.vacate', { ...seat, reason: 'x' })).toBe('accounts.last-architect');
});

test('the architect’s office changes hands only when the next has signed in and claims it', async () => {
  const it = await council();
  const { run, refused, site, id, roles } = it;
  const handoff = 'One release falls due in May.';
  expect(await refused('offices.hand-over', { holder: id('cedar'), handoff })).toBe(
    'offices.nature',
  );
  const other = (await run('offices.offer', { office: 'clerk', holder: id('cedar') })).id;
  const handing = { holder: id('member'), handoff, keeps: ['authorized'] };
  const claim = {
    offer: (await run('offices.hand-over', handing)).id,
    expects: (await it.desk('architect')).revision,
  };
  const token = await site.run('accounts.token', { handle: 'member' }, 'host');
  expect(await refused('offices.claim', claim, token)).toBe('access.in-person');
  expect(await refused('offices.claim', claim, 'member')).toBe('accounts.last-architect');
  expect([await roles('architect'), await roles('member')]).toEqual([['architect'], ['member']]);

  const { link } = await run('accounts.link', { handle: 'member' });
  const { account, version } = await site.signIn.withLink(
    link.split('/').at(-1),
    'a long password',
    '',
  );
  const old = it.cast.architect;
  it.cast.architect = it.cast.member = { account, version };
  await run('offices.claim', claim);
  expect((await roles('member')).sort()).toEqual(['architect', 'member']);
  expect(await roles(old)).toEqual(['authorized']);
  expect((await history(it, 'architect')).map(([, , how]) => how)).toEqual([
    'handed-over',
    undefined,
  ]);

  const expects = (await it.desk('clerk')).revision;
  expect(await refused('offices.claim', { offer: other, expects }, 'cedar')).toBe(
    'offices.not-offered',
  );
  await publish(it);
  expect(await (await visit(site, '/offices/architect')).text()).toContain(handoff);
});

test('an officer’s decision is logged within the term, and verified by someone else', async () => {
  const it = await council();
  const { run, refused, id, tasks } = it;
  const office = await it.office(10);
  await it.seat(office, 'briar');
  const deciding = { office, decision: 'The task is split in two.' };
  expect(await refused('offices.decide', deciding, 'cedar')).toBe('offices.not-holder');
  const logged = await run('offices.decide', { ...deciding, relayFor: id('briar') });
  expect(await tasks('verifier')).toMatch(/waiting to be verified/);
  expect(await tasks('briar')).not.toMatch(/waiting to be verified/);

  const check = { ...logged, verdict: 'accurate' };
  expect(await refused('offices.verify', check, 'briar')).toBe('offices.own-decision');
  expect(await refused('offices.verify', check, 'architect')).toBe('offices.own-decision');
  const dispute = { ...logged, verdict: 'disputed' };
  expect(await refused('offices.verify', dispute, 'verifier')).toBe('offices.dispute');
  await run('offices.verify', { ...dispute, note: 'It costs money.' }, 'verifier');
  expect(await refused('offices.verify', check, 'verifier')).toBe('offices.checked');
  expect(await tasks('architect')).toMatch(/is disputed/);
  await run('offices.answer', { ...logged, answer: 'It stands.' });
  expect(await tasks('architect')).not.toMatch(/is disputed/);

  const own = await run('offices.decide', { office: 'architect', decision: 'Mine.' });
  const relayed = { ...own, verdict: 'accurate', relayFor: id('briar') };
  expect(await refused('offices.verify', { ...own, verdict: 'accurate' })).toBe(
    'offices.own-decision',
  );
  // The only verifier may be a model with no way in of its own.
  expect(await tasks('architect')).toMatch(/waiting to be verified/);
  await run('offices.verify', relayed);
  const [{ check: made }] = (await it.site.ask('offices.decisions', {})).items;
  expect(made.by).toMatch(/^Briar, relayed by /);
  it.clock.now += 10 * DAY;
  expect(await refused('offices.decide', deciding, 'briar')).toBe('offices.not-holder');
});

test('offices stay out of the navigation until a site uses them', async () => {
  const it = await council();
  const links = async () => (await it.ask('site.frame')).nav.map(({ href }) => href);
  expect(await links()).not.toContain('/offices');
  await it.office();
  expect(await links()).toContain('/offices');
});

test('bars are placed by their dates, and the shortest can be seen', () => {
  const at = (since, until, ended) => ({ since: since * DAY, until: until && until * DAY, ended });
  const { bars } = laidOut([at(0, null), at(25, 100), at(50, 90, { at: 50 * DAY })], 80 * DAY);
  expect(bars.map(({ x, width }) => [x, width])).toEqual([
    [0, 100],
    [25, 75],
    [50, 0.5],
  ]);
});
