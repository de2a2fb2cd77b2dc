import { expect, test, vi } from 'vitest';
import { newPost } from '@/bench/faults/post';
import { Outbox } from '@/server/mail/outbox';
import { openSite } from '@/server/site/open';
import { opened } from '../support/host';
import { atEnd, DAY, newSite } from '../support/site';

async function setUp() {
  const post = await newPost(async () => {
    if (post.down) throw new Error('Try later');
    await post.arriving?.();
  });
  atEnd(post.close);

  const stage = await newSite();
  const { site, cast } = stage;
  for (const role of ['architect', 'verifier']) {
    const { id, revision, name } = await site.ask(
      'accounts.get',
      { account: cast[role].account },
      cast.architect,
    );
    const email = `${role}@example.org`;
    await site.run(
      'accounts.change',
      { account: id, expects: revision, name, roles: [role], email },
      cast.architect,
    );
  }
  const { id } = await site.run(
    'restricted.create',
    { title: 'Telling title', reason: 'Telling reason', details: 'Telling details' },
    cast.architect,
  );
  const smtp = { url: post.url, from: 'record@example.org' };
  return { ...stage, id, post, smtp, sweep: (on = site) => new Outbox(on, smtp).sweep() };
}

test('a waiting review is mailed once, even by two instances, with a link and no content', async () => {
  const { site, cast, id, post, sweep, location, clock } = await setUp();
  const { revision } = await site.ask('restricted.get', { number: 1 });
  await site.run('restricted.release', { id, expects: revision }, cast.architect);
  await site.run('review.submit', { note: 'Telling note' }, cast.clerk);
  const other = await openSite(location, () => clock.now);
  atEnd(() => other.close());
  await sweep();
  await sweep(other);
  clock.now += DAY;
  await sweep();

  const toVerifier = post.received.filter(({ to }) => to[0] === 'verifier@example.org');
  expect(toVerifier).toHaveLength(1);
  expect(toVerifier[0].text).toContain('Subject: Test council: Review 1 is waiting to be checked');
  expect(toVerifier[0].text).toContain('http://record.test/console/review');
  expect(JSON.stringify(post.received)).not.toContain('Telling');
});

test('a deadline is mailed as it nears and when it passes, and a failed send is tried again', async () => {
  const { post, sweep, clock } = await setUp();
  const subjects = () =>
    post.received
      .map(({ subject }) => subject.replace('Test council: ', ''))
      .filter((subject) => subject.includes('restricted'));
  await sweep();
  expect(subjects()).toEqual([]);

  clock.now += 80 * DAY;
  post.down = true;
  await sweep();
  post.down = false;
  await sweep();
  expect(subjects()).toEqual([]);
  clock.now += 300;
  await sweep();
  clock.now += 11 * DAY;
  await sweep();
  expect(subjects()).toEqual([
    'The review of restricted record 1 falls due soon',
    'The review of restricted record 1 is overdue',
  ]);
});

const aboutRestricted = ({ received }) =>
  received.map(({ subject }) => subject).filter((subject) => subject.includes('restricted'));

test('instances whose clocks lie on either side of a deadline do not mail it over and over', async () => {
  const { site, post, sweep, location, clock } = await setUp();
  const { deadline } = await site.ask('restricted.get', { number: 1 });
  clock.now = deadline - 10;
  const ahead = await opened(location, { now: deadline + 10 });
  for (const instance of [site, ahead, site, ahead]) await sweep(instance);
  expect(aboutRestricted(post)).toHaveLength(2);
});

test('an instance that has not seen a task yet does not forget the mail that is on its way', async () => {
  const { post, sweep, location, clock } = await setUp();
  const behind = await opened(location, { now: clock.now });
  clock.now += 80 * DAY;
  post.arriving = () => sweep(behind);
  await sweep();
  post.arriving = null;
  await sweep();
  expect(aboutRestricted(post)).toHaveLength(1);
});

test('a mail that went out while the database was away is not sent again', async () => {
  const { site, post, smtp, clock } = await setUp();
  const outbox = new Outbox(site, smtp);
  await outbox.sweep();
  clock.now += 80 * DAY;
  post.arriving = () => {
    post.arriving = null;
    vi.spyOn(site.store, 'write').mockRejectedValueOnce(new Error('No database'));
  };
  await expect(outbox.sweep()).rejects.toThrow('No database');
  clock.now += 600;
  await outbox.sweep();
  expect(new Set(post.received.map(({ subject }) => subject)).size).toBe(post.received.length);
  expect(aboutRestricted(post)).toHaveLength(1);
});

test('a task that is done before its mail gets through is not mailed, and is then forgotten', async () => {
  const { site, cast, id, post, sweep, clock } = await setUp();
  clock.now += 80 * DAY;
  post.down = true;
  await sweep();
  post.down = false;
  const { revision } = await site.ask('restricted.get', { number: 1 });
  await site.run(
    'restricted.protect',
    { id, expects: revision, reason: 'A secret' },
    cast.architect,
  );
  const held = () => site.store.reader.mail.count({ where: { task: { contains: id } } });
  clock.now += 600;
  await sweep();
  expect(await held()).toBe(1);
  clock.now += DAY;
  await sweep();
  expect([await held(), aboutRestricted(post)]).toEqual([0, []]);
});
