import { expect, test } from 'vitest';
import { CONFIRMED, FRESH_MINUTES } from '@/lib/access/sign-in';
import { PASSWORD, secretOf } from '../support/sign-in';
import { newSite, refusal } from '../support/site';
import { enrolledSite, ruleOf } from './support';

const TOKEN = { label: 'A script', access: 'both' };

test('a browser that was left open hands out no token, link, role or grant', async () => {
  const { site, clock, session, recovery, claimed } = await enrolledSite();
  const member = await claimed('member');
  await site.run('tokens.create', TOKEN, session);
  clock.now += FRESH_MINUTES * 60;
  const { size } = site.head;
  for (const name of CONFIRMED)
    expect(await ruleOf(site.run(name, {}, session)), name).toBe('sign-in.stale');
  expect(await ruleOf(site.run('tokens.create', TOKEN, member))).toBe('sign-in.stale');
  // It is no act of a member's that a rule stopped.
  expect(site.head.size).toBe(size);

  const [{ id }] = (await site.ask('tokens.list', { own: true }, session)).items;
  await site.run('tokens.revoke', { id }, session);
  await site.run('accounts.token', { handle: 'architect' }, 'host');
  await site.signIn.passwords.confirm(session.signIn, PASSWORD, recovery[0]);
  const { token } = await site.run('tokens.create', TOKEN, session);
  expect((await site.ask('accounts.me', {}, { token })).roles).toEqual(['architect']);
});

test('on the example, whoever has nothing to confirm with is not asked', async () => {
  const { site, link, clock } = await newSite({ example: true });
  const session = await site.signIn.withLink(secretOf(link), '', 'here');
  clock.now += FRESH_MINUTES * 60;
  expect(await site.run('tokens.create', TOKEN, session)).toHaveProperty('token');
});

test('a link for a lost password takes a new one, so that the lost one stops working', async () => {
  const { site, hostLink, byPassword } = await enrolledSite();
  const link = secretOf(await hostLink('architect'));
  expect((await refusal(site.signIn.withLink(link, '', 'here'))).fields[0].path).toBe('password');
  await site.signIn.withLink(link, 'another long password', 'here');
  expect(await ruleOf(byPassword())).toBe('sign-in.password');
});
