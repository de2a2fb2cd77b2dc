import { expect, test, vi } from 'vitest';
import { GRANT_SCOPES, LENT, operationsOf } from '@/lib/grants/scopes';
import { refusalOf } from '@/lib/refusal';
import { withGrants } from '@/server/grants/lending';
import { operations } from '@/server/subjects';
import { DAY, publish, refusal } from '../support/site';
import { council, ERRATUM } from './support';

const drafting = (it) => ({
  draft: (who, more) => it.run('errata.draft', { ...ERRATUM, ...more }, who),
  stopped: (who) => it.refused('errata.draft', ERRATUM, who),
  state: (grant) => it.ask('grants.get', { grant }),
});

/** The operations whose permission a caller passes. None takes a list, so none runs. */
async function admitted({ site, cast }, who) {
  const names = [];
  for (const [name, { type }] of Object.entries(operations)) {
    const error = await site[type === 'command' ? 'run' : 'ask'](name, [], cast[who]).catch(
      (e) => e,
    );
    if (refusalOf(error).rule === 'input') names.push(name);
  }
  return names;
}

async function gained(it, who, lend) {
  const before = await admitted(it, who);
  await lend();
  return (await admitted(it, who)).filter((name) => !before.includes(name)).sort();
}

test('a grant lets its holder run the commands of its scope until its expiry', async () => {
  const it = await council();
  const { draft, stopped, state } = drafting(it);
  expect(await stopped('cedar')).toBe('access.role');
  const grant = await it.grant('cedar');
  await draft('cedar');
  await draft('architect', { relayFor: it.id('cedar') });
  expect(await it.refused('status.draft-overall', {}, 'cedar')).toBe('access.role');
  expect((await it.ask('api.attestation', {}, 'cedar')).may).toContain('errata.draft');
  expect(await it.roles('cedar')).toEqual(['member']);

  it.clock.now += 10 * DAY - 1;
  await draft('cedar');
  it.clock.now += 1;
  expect(await refusal(draft('cedar'))).toMatchObject({
    rule: 'access.grant-ended',
    reason: 'Grant 1, which allowed this, is expired.',
  });
  expect((await refusal(it.ask('errata.waiting', {}, 'cedar'))).status).toBe(403);
  expect((await it.ask('api.attestation', {}, 'cedar')).may).not.toContain('errata.draft');
  expect(await state(grant)).toMatchObject({ state: 'expired', used: 3 });
});

test('a grant needs an expiry that is near, and a holder other than its giver', async () => {
  const { grant, clock } = await council();
  const rule = async (...call) => (await refusal(grant(...call))).rule;
  expect(await rule('cedar', { until: undefined })).toBe('input');
  expect(await rule('cedar', { until: clock.now })).toBe('grants.until');
  expect(await rule('cedar', { until: clock.now + 367 * DAY })).toBe('grants.until');
  expect(await rule('architect')).toBe('grants.self');
  expect(await rule('participant')).toBe('offices.holder');
  for (const scope of ['*:write', 'review:write', 'restricted:read', 'continuity'])
    expect(await rule('cedar', { scopes: [scope] })).toBe('input');
});

test('commands sent at once spend no more uses than there are, and a refused one spends none', async () => {
  const it = await council();
  const { draft, state } = drafting(it);
  const grant = await it.grant('reporter', { uses: 3 });
  const missing = { id: 'x'.repeat(16), expects: 1 };
  await refusal(draft('reporter', missing));
  await it.ask('errata.waiting', {}, 'reporter');
  expect((await state(grant)).used).toBe(0);

  const sent = [missing, {}, missing, {}, {}, {}, {}, {}];
  const done = await Promise.allSettled(sent.map((more) => draft('reporter', more)));
  expect(done.filter(({ status }) => status === 'fulfilled')).toHaveLength(3);
  expect(await state(grant)).toMatchObject({ state: 'used-up', used: 3 });
  expect(await it.ask('errata.waiting')).toHaveLength(3);
});

test('what a role allows spends no use, and costs no look at the grants', async () => {
  const it = await council();
  const grant = await it.grant('alder', { uses: 1 });
  await drafting(it).draft('alder');
  expect((await drafting(it).state(grant)).used).toBe(0);

  const db = { grant: { findMany: vi.fn(() => []) } };
  const actor = (role) => ({ id: 'a', nature: 'person', roles: [role] });
  await withGrants(db, operations['errata.draft'], actor('clerk'), 0);
  for (const name of ['restricted.view', 'sessions.submit'])
    await withGrants(db, operations[name], actor('member'), 0);
  expect(db.grant.findMany).not.toHaveBeenCalled();
});

test('an act under a grant is shown as such', async () => {
  const it = await council();
  const grant = await it.grant('cedar');
  const { entries } = await it.site.runWithReceipt('errata.draft', ERRATUM, it.cast.cedar);
  const [index] = entries;
  expect((await drafting(it).state(grant)).acts).toMatchObject([
    { entry: index, operation: 'errata.draft', by: 'Cedar' },
  ]);
  const { items } = await it.ask('log.timeline', { limit: entries.length });
  const told = items.filter(({ by }) => by !== null).map(({ by }) => by);
  expect(new Set(told)).toEqual(new Set(['Cedar, under grant 1']));
});

test('a lease is never wider, longer or more than its grant, and is not leased again', async () => {
  const it = await council();
  const { run, refused, id, clock } = it;
  const lease = (grant, more) => ({
    ...{ grant, holder: id('reporter'), scopes: ['errata:write'], purpose: 'Help.' },
    ...more,
  });
  const plain = await it.grant('cedar');
  expect(await refused('grants.lease', lease(plain), 'cedar')).toBe('grants.not-leasable');
  const grant = await it.grant('cedar', { leasable: true, uses: 2 });
  const rule = (more, who = 'cedar') => refused('grants.lease', lease(grant, more), who);
  expect(await rule({}, 'briar')).toBe('grants.not-yours');
  expect(await rule({ scopes: ['errata:write', 'status:write'] })).toBe('grants.wider');
  expect(await rule({ until: clock.now + 10 * DAY + 1 })).toBe('grants.longer');
  expect(await rule({ uses: 3 })).toBe('grants.more');
  expect(await rule({ holder: id('architect'), relayFor: id('cedar') }, 'architect')).toBe(
    'grants.self',
  );

  const leased = await run('grants.lease', lease(grant), 'cedar');
  const again = lease(leased.grant, { holder: id('member') });
  expect(await refused('grants.lease', again, 'reporter')).toBe('grants.not-leasable');
  await run('grants.lease', lease(grant, { holder: id('member'), uses: 2 }), 'cedar');
  const { draft, stopped, state } = drafting(it);
  await draft('reporter');
  await draft('member');
  expect([await stopped('reporter'), await stopped('member')]).toEqual(
    Array(2).fill('access.grant-ended'),
  );
  expect((await state(grant)).state).toBe('used-up');
});

test.each([
  ['is revoked', (it, grant) => it.run('grants.revoke', { grant }, 'authorized')],
  ['is given up', (it, grant) => it.run('grants.close', { grant }, 'cedar')],
  ['expires', (it) => (it.clock.now += 10 * DAY)],
  ['loses its holder', (it) => it.run('accounts.revoke', { account: it.id('cedar') })],
])('a lease ends when its grant %s', async (_, end) => {
  const it = await council();
  const grant = await it.grant('cedar', { leasable: true });
  const lease = { grant, holder: it.id('reporter'), scopes: ['errata:write'], purpose: 'Help.' };
  await it.run('grants.lease', lease, 'cedar');
  await drafting(it).draft('reporter');
  await end(it, grant);
  expect(await drafting(it).stopped('reporter')).toBe('access.grant-ended');
});

test('revoked and verified stopped are separate facts, and the second is not the holder’s', async () => {
  const it = await council();
  const { run, refused, tasks } = it;
  const grant = await it.grant('briar');
  const stop = { grant, evidence: 'Its process is gone.' };
  expect(await refused('grants.confirm-stopped', stop)).toBe('grants.in-force');
  expect(await refused('grants.close', { grant }, 'cedar')).toBe('grants.not-yours');
  await run('grants.revoke', { grant });
  expect(await drafting(it).state(grant)).toMatchObject({ state: 'revoked', stopped: null });
  expect(await tasks('architect')).toMatch(/nobody has verified that its work stopped/);

  for (const who of ['briar', 'cedar'])
    expect(await refused('grants.confirm-stopped', stop, who)).toBe('grants.not-yours');
  await run('grants.confirm-stopped', stop, 'verifier');
  expect((await drafting(it).state(grant)).stopped.by).toBe('Maren Quist');
  expect(await tasks('architect')).not.toMatch(/nobody has verified/);
});

test('every scope together gives a service its listed operations, and nothing else', async () => {
  const it = await council();
  const lent = await gained(it, 'reporter', () => it.grant('reporter', { scopes: GRANT_SCOPES }));
  expect(lent).toEqual([...new Set(GRANT_SCOPES.flatMap(operationsOf))].sort());
  for (const name of lent) {
    expect(name).not.toMatch(/^(review|restricted|views|accounts|tokens|sessions|redactions)\./);
    expect(operations[name].inPerson, name).toBeUndefined();
  }
});

test('nothing that is lent views, runs in bulk, amends, grants, releases or erases', () => {
  for (const { commands, queries } of Object.values(LENT)) {
    for (const name of queries) expect(operations[name].type, name).toBe('query');
    for (const name of commands) {
      const { view, bulk, does } = operations[name];
      expect([view, bulk], name).toEqual([undefined, undefined]);
      expect(['record', 'protect'], name).toContain(does);
    }
  }
});

test('a verifier who drafts under a grant cannot check that draft', async () => {
  const it = await council();
  await it.grant('verifier');
  await drafting(it).draft('verifier');
  expect(await it.refused('review.submit', {}, 'verifier')).toBe('access.role');
  expect((await refusal(publish(it))).rule).toBe('review.three-accounts');
});

test('neither a grantee nor a successor reads a confidential motion', async () => {
  const it = await council();
  const motion = { kind: 'design', title: 'Hushed', text: 'Hushed', confidential: true };
  const { id } = await it.run('motions.open', motion);
  await it.grant('reporter', { scopes: ['motions:write'] });
  await it.run('successors.name', { holder: it.id('verifier') });
  await it.run('successors.step-in', {}, 'verifier');
  expect(JSON.stringify(await it.ask('motions.get', { id }))).toContain('Hushed');
  for (const who of ['reporter', 'verifier']) {
    const read = [await it.ask('motions.get', { id }, who), await it.ask('motions.list', {}, who)];
    expect(JSON.stringify(read)).not.toContain('Hushed');
  }
});

test('only a named person steps in, once, for the time that the architect set', async () => {
  const it = await council();
  const { run, refused, id } = it;
  expect(await refused('successors.name', { holder: id('cedar') })).toBe('successors.person');
  expect(await refused('successors.step-in', {}, 'member')).toBe('successors.not-named');
  await run('successors.name', { holder: id('member'), days: 7 });
  const record = { title: 'A leak', reason: 'It is open.', details: 'Where.' };
  expect(await refused('restricted.create', record, 'member')).toBe('access.role');

  await run('successors.step-in', {}, 'member');
  await run('restricted.create', record, 'member');
  const notices = async () => (await it.ask('site.frame')).marker.notices.map(({ kind }) => kind);
  expect(await notices()).toContain('continuity');
  expect(await it.tasks('architect')).toMatch(/A successor has stepped in/);
  expect(await it.tasks('member')).toMatch(/Act for continuity/);

  it.clock.now += 7 * DAY;
  expect(await refused('restricted.create', record, 'member')).toBe('access.grant-ended');
  expect(await refused('successors.step-in', {}, 'member')).toBe('successors.not-named');
  expect(await notices()).not.toContain('continuity');
});

test('a successor gains what continuity needs and nothing irreversible, until the architect ends it', async () => {
  const it = await council();
  await it.run('successors.name', { holder: it.id('member') });
  expect(await gained(it, 'member', () => it.run('successors.step-in', {}, 'member'))).toEqual([
    ...['drafts.end-exception', 'drafts.except', 'drafts.start', 'grants.revoke'],
    ...['restricted.create', 'restricted.extend'],
    ...['withdrawals.find', 'withdrawals.waiting', 'withdrawals.withdraw'],
  ]);
  const lease = { grant: 1, holder: it.id('cedar'), scopes: ['motions:write'], purpose: 'Help.' };
  expect(await it.refused('grants.lease', lease, 'member')).toBe('grants.not-leasable');
  await it.run('grants.revoke', { grant: 1 });
  expect(await it.refused('drafts.except', {}, 'member')).toBe('access.grant-ended');
});

test('a successor finds public words, and none of a restricted record that waits for release', async () => {
  const { run, ask, id } = await council();
  const record = { title: 'A hole', reason: 'Open', details: 'The hole is under Ada’s mat.' };
  const made = await run('restricted.create', record);
  const { revision: expects } = await ask('restricted.get', { number: 1 });
  await run('restricted.release', { id: made.id, expects });
  await run('withdrawals.redact', { words: 'Ada’s', category: 'personal', reason: 'R' }, 'clerk');
  await run('successors.name', { holder: id('member') });
  await run('successors.step-in', {}, 'member');
  for (const query of ['withdrawals.find', 'withdrawals.waiting']) {
    const input = query === 'withdrawals.find' ? { words: 'hole' } : {};
    expect(JSON.stringify(await ask(query, input, 'clerk'))).toContain('is under');
    expect(JSON.stringify(await ask(query, input, 'member'))).not.toContain('is under');
  }
  expect((await ask('withdrawals.find', { words: 'hole' }, 'member')).items).toMatchObject([
    { isPublic: true },
  ]);
});

test('a naming can be withdrawn', async () => {
  const { run, refused, id } = await council();
  await run('successors.name', { holder: id('member') });
  await run('successors.remove', { holder: id('member') });
  expect(await refused('successors.step-in', {}, 'member')).toBe('successors.not-named');
});
