import { describe, expect, test } from 'vitest';
import { sessionRecord } from '@/content/example/session-record';
import { claim, enrol, PASSWORD, secretOf } from '../support/sign-in';
import { DAY, newSite, refusal, START } from '../support/site';

async function change({ site, cast }, { account }, changes) {
  const { revision, name } = await site.ask('accounts.get', { account }, cast.architect);
  return site.run(
    'accounts.change',
    { account, expects: revision, name, ...changes },
    cast.architect,
  );
}

describe('rights', () => {
  test('a change of role bites on the next request, for a view that was just allowed too', async () => {
    const stage = await newSite();
    const { site, cast } = stage;
    const { id } = await site.run(
      'restricted.create',
      { title: 'T', reason: 'R', details: 'D' },
      cast.architect,
    );
    const view = () => site.run('restricted.view', { id, purpose: 'P' }, cast.authorized);
    await view();
    await change(stage, cast.authorized, { roles: ['member'] });
    expect((await refusal(view())).status).toBe(403);
  });

  test('revoking ends sessions, tokens and links', async () => {
    const { site, cast } = await newSite();
    const { token } = await site.run('accounts.token', { handle: 'clerk' }, 'host');
    const { link } = await site.run('accounts.link', { handle: 'clerk' }, 'host');
    await site.run('accounts.revoke', { account: cast.clerk.account }, cast.architect);
    for (const caller of [cast.clerk, { token }])
      expect((await refusal(site.ask('accounts.me', {}, caller))).status).toBe(401);
    expect((await refusal(claim(site, link))).rule).toBe('sign-in.link');
  });

  test('a role ends at its second, and a token on its day', async () => {
    const stage = await newSite();
    const { site, cast, clock } = stage;
    await change(stage, cast.clerk, { roles: ['clerk'], until: { clerk: START + DAY } });
    const token = await site.run('accounts.token', { handle: 'clerk', days: 1 }, 'host');
    clock.now = START + DAY - 1;
    expect((await site.ask('accounts.me', {}, token)).roles).toEqual(['clerk']);
    clock.now += 1;
    expect((await site.ask('accounts.me', {}, cast.clerk)).roles).toEqual([]);
    expect((await refusal(site.ask('accounts.me', {}, token))).status).toBe(401);
  });

  test.each(['architect', 'authorized', 'participant'])(
    'a model cannot be made %s',
    async (role) => {
      const stage = await newSite();
      expect((await refusal(change(stage, stage.cast.cedar, { roles: [role] }))).rule).toBe(
        'accounts.nature',
      );
    },
  );

  test('the last architect cannot be revoked, demoted or given an end, until another has signed in', async () => {
    const stage = await newSite();
    const { site, cast } = stage;
    const leave = () =>
      site.run('accounts.revoke', { account: cast.architect.account }, cast.architect);
    const { link } = await site.run(
      'accounts.invite',
      { handle: 'heir', name: 'Heir', roles: ['architect'] },
      cast.architect,
    );
    for (const attempt of [
      leave,
      () => change(stage, cast.architect, { roles: ['member'] }),
      () =>
        change(stage, cast.architect, { roles: ['architect'], until: { architect: START + DAY } }),
    ]) {
      expect((await refusal(attempt())).rule).toBe('accounts.last-architect');
    }
    await claim(site, link);
    await leave();
    expect(await site.ask('accounts.holders', { role: 'architect' })).toMatchObject([
      { name: 'Heir' },
    ]);
  });

  test('an edit from a stale form is refused', async () => {
    const stage = await newSite();
    expect(
      (await refusal(change(stage, stage.cast.clerk, { roles: ['member'], expects: 0 }))).rule,
    ).toBe('revision.stale');
  });

  test('that an officer is also a participant shows only as a private entry', async () => {
    const stage = await newSite();
    await change(stage, stage.cast.clerk, { roles: ['clerk', 'participant'] });
    expect((await stage.site.ask('accounts.me', {}, stage.cast.clerk)).roles).toEqual([
      'clerk',
      'participant',
    ]);
    const { bodies } = await stage.site.ask('log.bodies', { bundle: 0 });
    expect(bodies.filter(({ text }) => text.includes('"role":"participant"'))).toEqual([]);
  });
});

describe('signing in', () => {
  test('a link works once, needs a real password, and survives being looked at', async () => {
    const { site, link } = await newSite();
    expect(await site.signIn.peek(secretOf(link))).toMatchObject({
      handle: 'architect',
      needsPassword: true,
    });
    for (const weak of ['', 'short']) {
      expect(
        (await refusal(site.signIn.withLink(secretOf(link), weak, 'here'))).fields[0].path,
      ).toBe('password');
    }
    const outcomes = await Promise.allSettled([claim(site, link), claim(site, link)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    const session = await site.signIn.withPassword(' Architect ', PASSWORD, 'here');
    await enrol(site, session);
    expect((await site.ask('accounts.me', {}, session)).roles).toEqual(['architect']);
  });

  test('a link lasts seven days, and is no token', async () => {
    const { site, link, clock } = await newSite();
    expect((await refusal(site.ask('accounts.me', {}, { token: secretOf(link) }))).status).toBe(
      401,
    );
    clock.now += 7 * DAY;
    expect((await refusal(claim(site, link))).status).toBe(410);
  });

  test('the architect cannot make a link into a claimed account; the host can, and old sessions end', async () => {
    const { site, cast } = await newSite();
    const first = await claim(
      site,
      (await site.run('accounts.link', { handle: 'verifier' }, cast.architect)).link,
    );
    expect(
      (await refusal(site.run('accounts.link', { handle: 'verifier' }, cast.architect))).rule,
    ).toBe('accounts.claimed');
    await claim(site, (await site.run('accounts.link', { handle: 'verifier' }, 'host')).link);
    expect((await refusal(site.ask('accounts.me', {}, first))).status).toBe(401);
  });

  test('a participant’s link never opens an office, nor the architect a participant’s sessions', async () => {
    const stage = await newSite();
    const { site, cast } = stage;
    const { link } = await site.run(
      'sessions.submit',
      sessionRecord('a task', 'someone', 1000),
      cast.reporter,
    );
    const { id: account, handle } = (await site.ask('accounts.list', {}, cast.architect)).items.at(
      -1,
    );
    expect((await refusal(site.run('accounts.link', { handle }, cast.architect))).rule).toBe(
      'accounts.claimed',
    );
    await change(stage, { account }, { roles: ['participant', 'authorized'] });
    expect((await refusal(claim(site, link))).rule).toBe('sign-in.link');
  });
});
