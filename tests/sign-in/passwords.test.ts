import { describe, expect, test } from 'vitest';
import { browserName } from '@/lib/access/sign-in';
import { opened } from '../support/host';
import { PASSWORD } from '../support/sign-in';
import { refusal } from '../support/site';
import { enrolledSite, ruleOf } from './support';

const NEXT = 'another long password';

describe('sign-ins', () => {
  test('each is listed and ended by itself, and only by its own account', async () => {
    const { site, session, claimed, me, clock } = await enrolledSite();
    const { browsers } = site.signIn;
    const here = await claimed('clerk');
    const from = (address) => (clock.now++, site.signIn.withPassword('clerk', PASSWORD, address));
    const [second, third, fourth] = [await from('b'), await from('c'), await from('d')];
    const listed = async () => (await browsers.list(here.signIn)).map(({ address }) => address);
    await browsers.end(session.signIn, second.signIn);
    expect(await listed()).toEqual(['d', 'c', 'b', 'here']);
    await browsers.end(here.signIn, second.signIn);
    await browsers.signOut(third.signIn);
    expect(await listed()).toEqual(['d', 'here']);
    await browsers.end(here.signIn);
    for (const ended of [second, third, fourth])
      expect(await ruleOf(me(ended))).toBe('access.sign-in');
    clock.now += 12 * 3600 - 4;
    expect((await me(here)).handle).toBe('clerk');
    clock.now += 1;
    expect(await ruleOf(me(here))).toBe('access.sign-in');
  });

  test.each([
    [
      '(Windows NT 10.0) AppleWebKit/537.36 Chrome/131.0 Safari/537.36 Edg/131.0',
      'Edge on Windows',
    ],
    ['(iPhone; CPU iPhone OS 18_1 like Mac OS X) Version/18.1 Safari/604.1', 'Safari on iPhone'],
    ['(Linux; Android 10; K) Chrome/131.0 Mobile Safari/537.36', 'Chrome on Android'],
    ['<script>', 'A browser'],
  ])('%s is %s', (userAgent, name) => expect(browserName(userAgent)).toBe(name));
});

describe('changing a password', () => {
  test('takes the present one, and ends every other sign-in', async () => {
    const { site, session, byPassword, me, code } = await enrolledSite();
    const other = await byPassword();
    await site.signIn.secondFactor.answer(other.signIn, code());
    const change = (current, next) => site.signIn.passwords.change(session.signIn, current, next);
    expect((await refusal(change('a guess', NEXT))).fields[0].path).toBe('currentPassword');
    expect((await refusal(change(PASSWORD, 'short'))).fields[0].path).toBe('password');
    await change(PASSWORD, NEXT);
    expect(await ruleOf(me(other))).toBe('access.sign-in');
    expect((await me(session)).handle).toBe('architect');
    expect(await ruleOf(byPassword())).toBe('sign-in.password');
    expect(await site.signIn.withPassword('architect', NEXT, 'here')).toHaveProperty('signIn');
  });

  test('an open browser can neither guess it nor, later on, change another way in', async () => {
    const { site, session, clock, code } = await enrolledSite();
    const { passwords, secondFactor, resets, identities } = site.signIn;
    const id = session.signIn;
    clock.now += 15 * 60;
    for (const call of [
      () => secondFactor.offer(id),
      () => secondFactor.renewCodes(id),
      () => resets.setAddress(id, 'thief@example.org'),
      () => identities.connect(id, { issuer: 'https://id.test', subject: 'thief' }),
    ])
      expect(await ruleOf(call())).toBe('sign-in.stale');
    expect(await secondFactor.unsavedCodes(id)).toBeNull();
    expect(await ruleOf(passwords.confirm(id, PASSWORD, ''))).toBe('sign-in.code');
    await passwords.confirm(id, PASSWORD, code());
    await secondFactor.renewCodes(id);
    for (let count = 0; count < 10; count++) await refusal(passwords.change(id, 'a guess', NEXT));
    expect(await ruleOf(passwords.change(id, PASSWORD, NEXT))).toBe('throttle');
  });
});

describe('guessing', () => {
  const guess = (site, handle, address, besides) =>
    refusal(site.signIn.withPassword(handle, 'a guess', address, besides));

  test('stops the guesser’s address on every instance, and not a known browser at it', async () => {
    const { site, session, location, clock, byPassword } = await enrolledSite();
    expect(await guess(site, 'nobody', 'there')).toEqual(await guess(site, 'architect', 'far'));
    const burst = await Promise.all(
      Array.from({ length: 15 }, () => guess(site, 'architect', 'there')),
    );
    expect(burst.filter(({ status }) => status === 401)).toHaveLength(10);
    expect((await guess(await opened(location, clock), 'architect', 'there')).rule).toBe(
      'throttle',
    );
    expect(await ruleOf(byPassword('there', { mark: 'made up' }))).toBe('throttle');
    expect(await byPassword('there', { mark: session.mark })).toHaveProperty('signIn');
    expect(await byPassword('here')).toHaveProperty('signIn');

    await site.signIn.passwords.change(session.signIn, PASSWORD, NEXT);
    expect((await guess(site, 'architect', 'there', session)).rule).toBe('throttle');
    clock.now += 15 * 60;
    expect((await guess(site, 'architect', 'there')).status).toBe(401);
  });

  test('from many addresses learns nothing after 60, and the architect still gets in', async () => {
    const { site, session, byPassword, claimed, code, me } = await enrolledSite();
    for (let count = 0; count < 60; count++)
      expect((await guess(site, 'architect', `bot ${count}`)).status).toBe(401);
    const wrong = await guess(site, 'architect', 'bot', { code: code() });
    expect(wrong.rule).toBe('sign-in.besieged');
    expect(await refusal(byPassword('bot'))).toEqual(wrong);
    expect(await refusal(byPassword('bot', { code: code(9) }))).toEqual(wrong);

    expect((await me(await byPassword('a new place', { code: code() }))).handle).toBe('architect');
    expect(await byPassword('bot', { mark: session.mark })).toHaveProperty('signIn');
    expect(await claimed('architect')).toHaveProperty('signIn');
  });

  test('signing in rightly uses up no tries, and no typed name is stored', async () => {
    const { site, byPassword } = await enrolledSite();
    for (let count = 0; count < 12; count++) await byPassword();
    await guess(site, 'typed-in-error', '192.0.2.7');
    const rows = await site.store.reader.attempts.findMany();
    expect(Math.max(...rows.map(({ count }) => count))).toBe(1);
    expect(JSON.stringify(rows)).not.toMatch(/typed-in-error|192\.0\.2\.7/);
  });
});
