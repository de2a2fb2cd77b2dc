// What a lockdown stops, by whichever path it is tried, and what it leaves working.
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { approveRedactions } from '@/content/example/editions';
import { findMotion } from '@/content/example/votes-holding';
import { isPower } from '@/lib/access/powers';
import { hooks, operations } from '@/server/subjects';
import { live } from '../api/live';
import { passage } from '../drafts/council';
import { claim, fileFor, newRecord, submit } from '../sessions/support';
import { enrol } from '../support/sign-in';
import { DAY, publish, refusal } from '../support/site';
import { pageText, visit } from '../support/visit';
import { forge } from '../verify/reader';
import { council, ruleOf } from './support';

const RECORD = { title: 'A hole', reason: 'Open', details: 'The hole is under the mat.' };
const reword = (text) => text.replace('new reader', 'newcomer');

test('every command that amends, grants, releases or erases is refused before it runs', async () => {
  const { site, cast, lockDown } = await council();
  await lockDown();
  const barred = Object.entries(operations).filter(([, { does }]) => isPower(does));
  expect(barred.length).toBeGreaterThan(12);
  for (const [name, command] of barred) {
    const open = { ...command, allow: 'signed-in', input: z.object({}), prepare: undefined };
    const tried = site.runner.run(name, open, {}, cast.architect);
    expect(await ruleOf(tried), name).toBe(`lockdown.${command.does}`);
  }
});

test('a command that says it only records is stopped by the mechanism that it uses', async () => {
  const stage = await council();
  const { site, cast } = stage;
  await site.run('restricted.create', RECORD, cast.architect);
  const { commitment } = await site.ask('restricted.get', { number: 1 });
  await stage.lockDown();
  const { size } = site.head;
  const tried = (run) => ruleOf(forge(stage, cast.architect, run));
  expect(await tried((act) => act.erase([commitment]))).toBe('lockdown.erase');
  expect(await tried((act) => act.move([commitment], 'review', 'offer'))).toBe('lockdown.release');
  expect(site.head.size).toBe(size);
});

test('nothing is granted, from the console, the API or the host; revoking works', async () => {
  const { site, cast, clock, change, lockDown, lift } = await council();
  await change('member', { roles: ['member', 'clerk'], until: { clerk: clock.now + DAY } });
  const { id } = await lockDown();
  const person = { handle: 'new', name: 'New', roles: ['participant'] };
  const token = { label: 'Mine', access: 'both' };
  for (const grant of [
    () => site.run('accounts.invite', person, cast.architect),
    () => change('clerk', { roles: ['clerk', 'authorized'] }),
    () => change('clerk', { roles: ['clerk', 'participant'] }),
    () => change('member', { roles: ['member', 'clerk'] }),
    () => change('member', { roles: ['clerk'], until: { clerk: clock.now + 2 * DAY } }),
    () => site.run('tokens.create', token, cast.clerk),
    () => site.run('accounts.token', { handle: 'architect' }, 'host'),
    () => site.run('accounts.link', { handle: 'clerk' }, 'host'),
    () => site.run('accounts.link', { handle: 'authorized' }, cast.architect),
  ])
    expect(await ruleOf(grant()), String(grant)).toBe('lockdown.grant');

  const response = await visit(site, '/api/v1/sessions/links', {
    method: 'POST',
    headers: { authorization: `Bearer ${cast.reporter.token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ ref: 'someone' }),
  });
  expect([response.status, await response.text()]).toEqual([
    409,
    expect.stringContaining('lockdown.grant'),
  ]);

  await change('member', { roles: ['member', 'clerk'], until: { clerk: clock.now + 60 } });
  await change('member', { roles: ['member'] });
  await site.run('accounts.revoke', { account: cast.cedar.account }, cast.architect);
  const { items } = await site.ask('tokens.list', {}, cast.architect);
  await site.run('tokens.revoke', { id: items[0].id }, cast.architect);
  expect((await site.ask('accounts.me', {}, cast.member)).roles).toEqual(['member']);
  expect(await ruleOf(site.ask('accounts.me', {}, cast.cedar))).toBe('access.sign-in');

  await lift(id);
  expect((await site.run('accounts.invite', person, cast.architect)).link).toContain('/welcome/');
});

test('a model is refused over MCP like anyone, and the attempt is on the record', async () => {
  const { site, cast, lockDown } = await council();
  await lockDown();
  const { client } = await (await live(site)).mcp(cast.alder);
  const reports = ['a'.repeat(16)];
  const answer = await client.callTool({ name: 'errata_dismiss', arguments: { reports } });
  expect(answer.isError).toBe(true);
  expect(answer.content[0].text).toContain('Lockdown 1 is in force');
  expect(await site.store.reader.refusedAct.findMany()).toMatchObject([
    { account: cast.alder.account, rule: 'lockdown.erase' },
  ]);
});

test('views never ask whether a lockdown holds, and a run of session records asks once', async () => {
  const stage = await council();
  const { site, cast } = stage;
  const { id } = await site.run('restricted.create', RECORD, cast.authorized);
  const asked = vi.spyOn(hooks, 'bar');
  await site.run('restricted.view', { id, purpose: 'Why' }, cast.authorized);
  await fileFor(stage, cast.participant);
  expect(asked).not.toHaveBeenCalled();

  const commits = vi.spyOn(site.store, 'write');
  await Promise.all(Array.from({ length: 20 }, () => submit(stage, newRecord())));
  expect(asked).toHaveBeenCalledTimes(commits.mock.calls.length);
  asked.mockRestore();
});

test('the host can still let in a person who may lift it', async () => {
  const stage = await council();
  const { id } = await stage.lockDown();
  const { link } = await stage.site.run('accounts.link', { handle: 'authorized' }, 'host');
  const session = await claim(stage, link);
  await enrol(stage.site, session);
  await stage.site.run('emergencies.lift', { id, notice: 'Safe.' }, session);
  expect(await stage.notices()).toEqual([]);
});

test('session records are still kept, and a newcomer’s link and any erasure wait', async () => {
  const stage = await council();
  const { site, cast } = stage;
  const own = await fileFor(stage, cast.participant);
  const { id } = await stage.lockDown();
  const participant = { ref: 'newcomer' };
  expect(await submit(stage, newRecord({ participant }))).toMatchObject({ link: null });
  expect(await submit(stage, newRecord({ participant }))).toMatchObject({ link: null });
  const erase = () => site.run('sessions.erase', { id: own.id }, cast.participant);
  expect(await refusal(erase())).toMatchObject({
    rule: 'lockdown.erase',
    next: expect.stringContaining('will work again as soon as an authorized person has lifted it'),
  });

  await stage.lift(id);
  await erase();
  const { link } = await submit(stage, newRecord({ participant }));
  const { items } = await site.ask('sessions.list', {}, await claim(stage, link));
  expect(items).toHaveLength(3);
});

test('a review that was open is held, and the status and the incident report go ahead of it', async () => {
  const stage = await council();
  const { site, cast } = stage;
  await stage.save(reword);
  const { id: record } = await site.run('restricted.create', RECORD, cast.architect);
  const { revision } = await site.ask('restricted.get', { number: 1 });
  await site.run('restricted.release', { id: record, expects: revision }, cast.architect);
  const approve = await stage.passed();
  const { id } = await stage.lockDown();
  expect(await ruleOf(approve())).toBe('lockdown.amend');
  expect(await ruleOf(site.run('review.submit', {}, cast.clerk))).toBe('lockdown.amend');

  await site.run('status.draft-overall', { title: 'Paused' }, cast.clerk);
  await site.run('emergencies.report', { id, observed: 'The mat moved.' }, cast.cedar);
  expect(await stage.tasks('clerk')).toContain(
    'Review 1 must be submitted again without what is held back',
  );
  await publish(stage);
  expect((await site.ask('site.frame', {})).marker.headline).toBe('Paused');
  expect(await pageText(site, '/emergencies/1')).toContain('The mat moved.');
  expect(await stage.everythingPublic()).not.toMatch(/newcomer|under the mat/);

  const { items } = await site.ask('review.desk', {}, cast.clerk);
  const candidates = items.filter(({ subject }) => subject === 'release').map(({ id }) => id);
  const submitted = await site.run('review.submit', { candidates }, cast.clerk);
  const check = { expects: submitted.revision, verdict: 'pass' };
  const { revision: expects } = await site.run('review.check', check, cast.verifier);
  expect(await ruleOf(site.run('review.approve', { expects }, cast.architect))).toBe(
    'lockdown.release',
  );

  await stage.lift(id);
  await publish(stage);
  expect(await stage.everythingPublic()).toMatch(/newcomer.*under the mat/);
});

test('restricting, reading, withdrawing and removing work; restoring and erasing do not', async () => {
  const stage = await council();
  const { site, cast } = stage;
  await stage.lockDown();
  const { id } = await site.run('restricted.create', RECORD, cast.authorized);
  const { details } = await site.run('restricted.view', { id, purpose: 'Why' }, cast.authorized);
  expect(details).toBe(RECORD.details);

  const { redaction } = await site.run('withdrawals.redact', passage('Ada Quill'), cast.clerk);
  await approveRedactions(stage);
  await publish(stage);
  expect(await pageText(site, '/constitution.md')).not.toContain('Ada Quill');
  expect(await ruleOf(site.run('redactions.erase', { redaction }, cast.architect))).toBe(
    'lockdown.erase',
  );

  const { items } = await site.ask('withdrawals.find', { words: 'A hole' }, cast.architect);
  const texts = items.map(({ commitment }) => commitment);
  const made = await site.run('withdrawals.withdraw', { texts, reason: 'Risk' }, cast.architect);
  const settle = (outcome) =>
    site.run('withdrawals.settle', { id: made.id, outcome, note: 'So.' }, cast.architect);
  expect(await ruleOf(settle('restored'))).toBe('lockdown.release');
  await settle('kept');
  await publish(stage);
  expect(await pageText(site, '/restricted')).not.toContain('A hole');
});

test.each([
  ['lockdown', (stage) => stage.lockDown()],
  ['emergency', (stage) => stage.declare()],
])('in any %s members vote, and no amendment is ratified or published', async (kind, begin) => {
  const stage = await council();
  await stage.save(reword);
  const approve = await stage.passed();
  await begin(stage);
  expect(await ruleOf(approve())).toBe(`${kind}.amend`);
  expect(await ruleOf(stage.vote())).toBe(`${kind}.amend`);
  const motion = await findMotion(stage, 'Motion 2');
  expect((await motion.state()).motion.rounds[0].state).toBe('closed');
  await motion.rule('motions.decide', { decision: 'declined', reason: 'Not now.' });
  await stage.vote({ kind: 'design' });
  const past = {
    title: 'Old',
    kind: 'governance',
    outcome: 'ratified',
    source: 'Motion,Ada\n1,yes',
  };
  expect(await ruleOf(stage.site.run('import.file', past, 'host'))).toBe(`${kind}.amend`);
});
