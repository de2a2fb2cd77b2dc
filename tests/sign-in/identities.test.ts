import { expect, test } from 'vitest';
import { readEnvironment } from '@/server/environment';
import { claim, enrol, secretOf } from '../support/sign-in';
import { enrolledSite, ruleOf } from './support';

const who = { issuer: 'https://id.test', subject: '248289761001' };

test('an identity opens only the account that a link tied it to, while that stands', async () => {
  const { site, session, cast, hostLink, me } = await enrolledSite();
  const arrive = (who, link) => site.signIn.identities.signIn(who, 'here', '', link);
  expect(await ruleOf(arrive(who))).toBe('sign-in.identity-unknown');
  const link = secretOf(await hostLink('clerk'));
  await arrive(who, link);
  const clerk = await arrive(who);
  expect((await me(clerk)).handle).toBe('clerk');
  expect(await ruleOf(site.signIn.identities.disconnect(clerk.signIn))).toBe('sign-in.last-way');
  expect(await ruleOf(arrive({ ...who, subject: 'x' }, link))).toBe('sign-in.link');
  expect(await ruleOf(arrive({ ...who, issuer: 'https://other.test' }))).toBe(
    'sign-in.identity-unknown',
  );

  const second = secretOf(await hostLink('member'));
  expect(await ruleOf(arrive(who, second))).toBe('sign-in.identity-taken');
  expect((await site.signIn.peek(second)).handle).toBe('member');
  await site.run('accounts.revoke', { account: cast.clerk.account }, session);
  expect(await ruleOf(arrive(who))).toBe('sign-in.identity-unknown');
});

test('the provider does not stand in for a code, and disconnecting ends its sign-ins', async () => {
  const { site, session, me } = await enrolledSite();
  const { identities } = site.signIn;
  await identities.connect(session.signIn, who);
  const arrived = await identities.signIn(who, 'here');
  expect(await ruleOf(me(arrived))).toBe('access.code');
  await identities.disconnect(session.signIn);
  expect(await ruleOf(me(arrived))).toBe('access.sign-in');
  expect(await ruleOf(identities.signIn(who, 'here'))).toBe('sign-in.identity-unknown');
});

test('a lockdown bars a new identity, but not the way back of whoever can lift it', async () => {
  const { site, session, me } = await enrolledSite();
  await site.run('emergencies.lock-down', { notice: 'Something got out.' }, session);
  for (const call of [
    () => site.signIn.identities.connect(session.signIn, who),
    () => site.run('accounts.second-factor', { required: false }, 'host'),
    () => site.run('accounts.reset', { handle: 'clerk' }, 'host'),
  ])
    expect(await ruleOf(call())).toMatch(/lockdown/);
  const { link } = await site.run('accounts.reset', { handle: 'architect' }, 'host');
  const back = await claim(site, link);
  await enrol(site, back);
  expect((await me(back)).roles).toEqual(['architect']);
});

const client = { OIDC_CLIENT_ID: 'record', OIDC_CLIENT_SECRET: 'shared' };

test.each([
  [
    { OIDC_ISSUER: 'https://id.test' },
    /OIDC_CLIENT_ID must be set.*OIDC_CLIENT_SECRET must be set/,
  ],
  [client, /OIDC_ISSUER must be set/],
  ...[
    'id.test',
    'http://id.test',
    'http://127.0.0.1.id.test',
    'https://id.test/?realm=1',
    'https://id.test/.well-known/openid-configuration',
  ].map((OIDC_ISSUER) => [{ ...client, OIDC_ISSUER }, /OIDC_ISSUER must be the issuer’s/]),
])('the settings %j are refused', (settings, reason) => {
  expect(() => readEnvironment(settings)).toThrow(reason);
});

test('a provider is named after its host unless it is given a name', () => {
  const { provider } = readEnvironment({ ...client, OIDC_ISSUER: 'https://id.test/realms/a\r' });
  expect(provider).toMatchObject({ issuer: 'https://id.test/realms/a', name: 'id.test' });
});
