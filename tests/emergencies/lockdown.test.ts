import { expect, test } from 'vitest';
import { callsNeeded } from '@/lib/emergencies/rules';
import { DAY, publish } from '../support/site';
import { pageText } from '../support/visit';
import { readerOf } from '../verify/reader';
import { council, FINE, HOUR, ruleOf } from './support';

test('two thirds are rounded up', () => {
  expect([1, 2, 3, 4, 5, 6, 7].map(callsNeeded)).toEqual([1, 2, 2, 3, 4, 4, 5]);
});

test('it takes two thirds of the members, each counted once, and is public at once', async () => {
  const { site, cast, call, notices, tasks } = await council();
  expect(await call('alder')).toEqual({ calls: 1, needed: 3, lockdown: null });
  expect(await ruleOf(call('alder'))).toBe('lockdown.called');
  expect(await tasks('cedar')).toEqual(['A member calls for a lockdown']);
  const relayed = { evidence: 'Seen by briar.', relayFor: cast.briar.account };
  await site.run('emergencies.call', relayed, cast.architect);
  expect(await notices()).toEqual([]);

  expect((await call('cedar')).lockdown).toMatchObject({ number: 1 });
  expect(await ruleOf(call('member'))).toBe('lockdown.in-force');
  expect(await pageText(site, '/constitution')).toContain('lockdown in force');
  const page = await pageText(site, '/emergencies/1');
  expect(page).toContain('Briar, relayed by');
  expect(page).not.toContain('Seen by');
  const { calls } = await site.ask('emergencies.get', { number: 1 }, cast.authorized);
  expect(calls[0].evidence.text).toBe('Seen by alder.');
});

test('a call does not count once it is old, taken back or spent, or its member has left', async () => {
  const { site, cast, clock, call, change, lockDown, lift } = await council();
  await call('alder');
  clock.now += DAY;
  expect((await call('briar')).calls).toBe(1);
  await site.run('emergencies.retract', {}, cast.briar);
  expect(await ruleOf(site.run('emergencies.retract', {}, cast.briar))).toBe('lockdown.no-call');
  expect((await call('member')).calls).toBe(1);
  await change('member', { roles: ['clerk'] });
  expect(await call('cedar')).toEqual({ calls: 1, needed: 2, lockdown: null });
  await lift((await lockDown()).id);
  expect((await call('alder')).lockdown).toBeNull();
  expect((await site.ask('emergencies.unmet-calls', {})).items).toHaveLength(4);
});

test('calls that have become enough begin it when one is repeated', async () => {
  const { call, change } = await council();
  await call('alder');
  await call('briar');
  await change('member', { roles: ['clerk'] });
  expect(await call('alder')).toMatchObject({ calls: 2, lockdown: { number: 1 } });
});

test('calls that arrive together make one lockdown', async () => {
  const { site, call } = await council();
  await Promise.allSettled(['alder', 'briar', 'cedar', 'member'].map(call));
  expect((await site.ask('emergencies.list', {})).items).toHaveLength(1);
});

test('it never runs out, and only an authorized person, in person, answers or lifts it', async () => {
  const { site, cast, clock, lockDown, lift, tokenOf, notices } = await council();
  const token = await tokenOf('authorized');
  const { id } = await lockDown();
  expect(await ruleOf(lockDown())).toBe('lockdown.in-force');
  clock.now += 60 * DAY;
  for (const name of ['emergencies.lift', 'emergencies.answer', 'emergencies.end']) {
    const tried = (caller) => ruleOf(site.run(name, { id, notice: 'Safe.' }, caller));
    expect(await tried(cast.alder)).toBe('access.role');
    expect(await tried(cast.member)).toBe('access.role');
    expect(await tried(token)).toBe('access.in-person');
    expect(await tried('host')).toBe('access.account');
  }
  expect(await notices()).toEqual(['lockdown in force']);
  await lift(id);
  expect(await notices()).toEqual([]);
  expect(await ruleOf(lift(id))).toBe('lockdown.over');
});

test('a review falls due, needs a report in its five parts, and is late in public', async () => {
  const stage = await council();
  const { site, cast, clock, notices, tasks } = stage;
  await stage.call('cedar');
  const { id } = await stage.lockDown();
  const review = () =>
    site.run('emergencies.review', { id, findings: 'Rightly done.', ...FINE }, cast.authorized);
  expect(await ruleOf(review())).toBe('emergency.not-over');
  clock.now += HOUR;
  await stage.lift(id);
  expect(await tasks('authorized')).toEqual(['Lockdown 1 is over, and its review is due']);
  expect(await ruleOf(review())).toBe('emergency.no-report');
  expect((await site.askUntil('site.frame', {})).until).toBe(clock.now + 7 * DAY);
  clock.now += 7 * DAY;
  expect(await notices()).toEqual(['review of lockdown 1 overdue']);

  const report = (input, who) => site.run('emergencies.report', { id, ...input }, cast[who]);
  expect(await ruleOf(report({ suspected: 'A guess.' }, 'cedar'))).toBe('input');
  const parts = { observed: 'Saw it.', confirmed: 'It ran.', suspected: 'A loop.' };
  const more = { interpretations: 'Harmless.', hypotheses: 'Twice?' };
  const { revision: expects } = await report({ ...parts, ...more }, 'cedar');
  expect(await ruleOf(report({ observed: 'Nothing.' }, 'cedar'))).toBe('revision.stale');
  expect(await ruleOf(report({ observed: 'Nothing.', expects }, 'member'))).toBe(
    'emergency.report',
  );
  await review();
  expect(await ruleOf(review())).toBe('emergency.reviewed');
  expect(await notices()).toEqual(['review of lockdown 1 overdue']);

  await publish(stage);
  expect([await notices(), await tasks('authorized')]).toEqual([[], []]);
  const words = (await pageText(site, '/emergencies/1')).replace(/(<[^>]*>)+/g, '|');
  expect(words).toContain(
    '|Observed facts|Saw it.|Confirmed behaviour|It ran.|Suspected causes|A loop.|Interpretations|Harmless.|Open hypotheses|Twice?|',
  );
  expect(words).toMatch(/Seen by cedar.*Rightly done/);
  const { items } = await site.ask('search.find', { q: 'harmless' });
  expect(items.map(({ href }) => href)).toEqual(['/emergencies/1']);
  expect(await (await readerOf(stage)).verify()).toMatchObject({ outcome: 'verified' });
});
