import { describe, expect, test } from 'vitest';
import { OVERALL } from '@/lib/status/entry';
import { markerWords } from '@/lib/status/marker';
import { DAY, publish, refusal, START } from '../support/site';
import { council } from './council';

describe('the marker', () => {
  test('shows a status only once it is approved', async () => {
    const stage = await council();
    await stage.overall('In trial');
    expect(markerWords(await stage.marker()).words).toBe('no report yet');
    await publish(stage);
    expect(markerWords(await stage.marker())).toEqual({ words: 'In trial', tone: 'neutral' });
  });

  test('turns stale seven days after the drafting, to the second, until it is renewed', async () => {
    const stage = await council();
    const { site, cast, clock, marker, overall } = stage;
    const tasks = async () =>
      (await site.ask('site.tasks', {}, cast.clerk)).map(({ label }) => label);
    await overall('In trial');
    clock.now += DAY;
    await publish(stage);

    clock.now = START + 5 * DAY - 1;
    expect(await tasks()).toEqual([]);
    clock.now = START + 7 * DAY - 1;
    expect(await tasks()).toEqual(['The status turns stale soon: renew it']);
    expect(await site.askUntil('site.frame', {})).toMatchObject({
      until: START + 7 * DAY,
      result: { marker: { stale: false } },
    });
    clock.now += 1;
    expect(markerWords(await marker())).toEqual({ words: 'In trial · stale', tone: 'warn' });

    await overall('In trial');
    expect((await marker()).stale).toBe(true);
    await publish(stage);
    expect(await marker()).toMatchObject({ stale: false, asOf: clock.now });
    const { versions } = await site.ask('status.history', { number: 1 });
    expect(versions.map(({ asOf, current }) => [asOf, current])).toEqual([
      [clock.now, true],
      [START, false],
    ]);
  });

  test('counts only a full yes, and lists clauses in reading order', async () => {
    const stage = await council();
    const { site, cast, clock, articles, track, marker } = stage;
    await track([articles[2]], 'partly', 'no');
    await track([articles[1]], 'yes', 'partly');
    await track([articles[0]], 'yes', 'yes');
    await site.run(
      'status.draft-gate',
      { title: 'Backups', tier: 'tested', met: true },
      cast.clerk,
    );
    await site.run('status.draft-gate', { title: 'Terms', tier: 'not-verified' }, cast.clerk);
    await publish(stage);
    expect(await marker()).toMatchObject({
      counts: { tracked: 3, agreed: 3, built: 2, enforced: 1 },
      gates: { total: 2, met: 1 },
    });
    expect((await site.ask('status.board', {})).clauses.map(({ id }) => id)).toEqual(articles);
    clock.now += 7 * DAY;
    expect(markerWords(await marker()).words).toBe('1 of 3 enforced · stale');
  });
});

describe('a draft', () => {
  test('cannot claim more than it knows', async () => {
    const { site, cast, articles, track } = await council();
    expect((await refusal(track(articles, 'partly', 'yes'))).rule).toBe('status.enforced');
    const gate = { title: 'Terms', tier: 'not-verified', met: true };
    expect((await refusal(site.run('status.draft-gate', gate, cast.clerk))).rule).toBe(
      'status.tier',
    );
  });

  test('cannot replace an entry unseen, or one of another kind', async () => {
    const { site, cast, articles, track, overall } = await council();
    await track([articles[1]], 'yes', 'yes');
    expect((await refusal(track(articles, 'no', 'no'))).rule).toBe('revision.stale');
    expect(await site.ask('status.drafts', {}, cast.clerk)).toHaveLength(1);
    const { revision } = await overall('In trial');
    const gate = { id: OVERALL, expects: revision, title: 'Terms', tier: 'tested' };
    expect((await refusal(site.run('status.draft-gate', gate, cast.clerk))).status).toBe(404);
    expect((await refusal(track([OVERALL], 'no', 'no'))).rule).toBe('clause.unknown');
  });

  test.each(['verifier', 'architect'])('is not certified by the %s who wrote it', async (role) => {
    const stage = await council();
    const { site, cast } = stage;
    const invited = { handle: 'both', name: 'Both', nature: 'person', roles: ['clerk', role] };
    const both = {
      account: (await site.run('accounts.invite', invited, cast.architect)).id,
      version: 0,
    };
    await site.run('status.draft-overall', { title: 'All is well' }, both);
    const refused = await refusal(publish({ site, cast: { ...cast, [role]: both } }));
    expect(refused.rule).toBe('review.three-accounts');
    expect((await stage.marker()).headline).toBeNull();
  });
});
