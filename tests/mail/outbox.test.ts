import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { expect, test } from 'vitest';
import { Outbox } from '@/server/mail/outbox';
import { openSite } from '@/server/site/open';
import { atEnd, DAY, newSite } from '../support/site';

async function setUp() {
  const post = { down: false, received: [] };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      const mail = { to: envelope.rcptTo.map(({ address }) => address), text: await text(stream) };
      if (!post.down) post.received.push(mail);
      done(post.down ? new Error('Try later') : null);
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close());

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
  const smtp = {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    from: 'record@example.org',
  };
  return { ...stage, id, post, sweep: (on = site) => new Outbox(on, smtp).sweep() };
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
      .map(({ text }) => /^Subject: Test council: (.*)/m.exec(text.replaceAll('\r\n ', ' '))[1])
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
