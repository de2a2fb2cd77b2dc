import { expect, test } from 'vitest';
import { newPost } from '../../bench/faults/post';
import { linkIn, PASSWORD, secretOf } from '../support/sign-in';
import { atEnd, refusal } from '../support/site';
import { enrolledSite, ruleOf } from './support';

const NEXT = 'another long password';

async function setUp() {
  const post = await newPost(() => post.down && Promise.reject(new Error('Try later')));
  const smtp = { url: post.url, from: 'record@example.org' };
  atEnd(post.close);
  const stage = await enrolledSite();
  const { resets } = stage.site.signIn;
  await resets.setAddress(stage.session.signIn, ' Imogen@Example.org ');
  const links = () => post.received.map((mail) => secretOf(linkIn(mail)));
  return { ...stage, post, resets, links, ask: (name) => resets.mail(name, smtp) };
}

test('a mailed link sets the password once, ends sign-ins, spares no code and logs nothing', async () => {
  const { site, session, post, resets, ask, links, me } = await setUp();
  const { size } = await site.store.head();
  for (const name of ['nobody', 'clerk', '', '\0', 'ARCHITECT', 'imogen@example.ORG'])
    await ask(name);
  expect(post.received.map(({ to }) => to)).toEqual([
    ['imogen@example.org'],
    ['imogen@example.org'],
  ]);
  expect((await me(session)).handle).toBe('architect');

  const [first, second] = links();
  expect(await resets.peek(first)).toEqual({ handle: 'architect' });
  expect(await ruleOf(resets.use(first, 'short', 'here'))).toBe('sign-in.weak');
  expect(await ruleOf(me(await resets.use(first, NEXT, 'here')))).toBe('access.code');
  expect(await ruleOf(me(session))).toBe('access.sign-in');
  for (const link of [first, second]) expect(await ruleOf(resets.peek(link))).toBe('sign-in.link');
  expect(await site.signIn.withPassword('architect', NEXT, 'here')).toHaveProperty('signIn');
  expect((await site.store.head()).size).toBe(size);
});

test('a stranger causes three mails an hour, and spoils none of their links', async () => {
  const { post, resets, ask, links, clock } = await setUp();
  post.down = true;
  await expect(ask('architect')).rejects.toThrow();
  post.down = false;
  for (let count = 0; count < 10; count++) await resets.admit('there').then(() => ask('architect'));
  expect(await ruleOf(resets.admit('there'))).toBe('throttle');
  expect(links()).toHaveLength(3);
  clock.now += 3599;
  expect(await resets.peek(links()[0])).toEqual({ handle: 'architect' });
  clock.now += 1;
  expect(await ruleOf(resets.peek(links()[0]))).toBe('sign-in.link');
});

test('the architect cannot have somebody else’s link mailed to themselves', async () => {
  const { site, post, ask, hostLink, change } = await setUp();
  const link = secretOf(await hostLink('clerk'));
  const claim = (resetTo) => site.signIn.withLink(link, PASSWORD, 'here', { resetTo });
  expect((await refusal(claim('a@b.org\r\nBcc: c@d.org'))).fields[0].path).toBe('resetTo');
  await claim('oswin@example.org');
  await change('clerk', { roles: ['clerk'], email: 'mine@example.org' });
  for (const name of ['clerk', 'mine@example.org']) await ask(name);
  expect(post.received.map(({ to }) => to)).toEqual([['oswin@example.org']]);
});

test('changing the address ends the links sent to the old one', async () => {
  const { session, resets, ask, links } = await setUp();
  await ask('architect');
  await resets.setAddress(session.signIn, 'new@example.org');
  expect(await ruleOf(resets.peek(links()[0]))).toBe('sign-in.link');
});

test('a new password, changed or reset, ends a one-time link that was never used', async () => {
  const { site, code, resets, links, ask, hostLink } = await setUp();
  await ask('architect');
  for (const renew of [
    () => resets.use(links()[0], PASSWORD, 'here'),
    async () => {
      const { signIn } = await site.signIn.withPassword('architect', PASSWORD, 'here');
      await site.signIn.secondFactor.answer(signIn, code());
      await site.signIn.passwords.change(signIn, PASSWORD, NEXT);
    },
  ]) {
    const unused = secretOf(await hostLink('architect'));
    await renew();
    expect(await ruleOf(site.signIn.peek(unused))).toBe('sign-in.link');
  }
});

test('a participant who erases everything erases this address too', async () => {
  const { site, claimed, resets } = await setUp();
  const session = await claimed('participant');
  await resets.setAddress(session.signIn, 'elke@example.org');
  await site.run('sessions.erase-all', {}, session);
  expect((await site.signIn.standing(session.signIn)).resetTo).toBeNull();
});
