import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { expect, test } from 'vitest';
import { Outbox } from '@/server/mail/outbox';
import { openSite } from '@/server/site/open';
import { atEnd } from '../support/site';
import { council } from './support';

test('contacts are mailed every 15 minutes, once by two instances, until a person answers', async () => {
  const received = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      received.push({ to: envelope.rcptTo[0].address, text: await text(stream) });
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close());
  const smtp = { url: `smtp://127.0.0.1:${server.server.address().port}`, from: 'r@example.org' };

  const { site, cast, clock, location, change, lockDown, tasks } = await council();
  for (const role of ['architect', 'authorized', 'member'])
    await change(role, { roles: [role], email: `${role}@example.org` });
  const other = await openSite(location, () => clock.now);
  atEnd(() => other.close());
  async function alertedAfter(minutes) {
    clock.now += minutes * 60;
    for (const one of [site, other]) await new Outbox(one, smtp).sweep();
    const mails = received.splice(0);
    expect(JSON.stringify(mails)).not.toContain('A breach');
    const alerts = mails.filter(({ text }) => /no person has answered/.test(text));
    return alerts.map(({ to }) => to).sort();
  }
  const contacts = ['architect@example.org', 'authorized@example.org'];

  const { id } = await lockDown();
  expect(await alertedAfter(0)).toEqual(contacts);
  expect(await alertedAfter(14)).toEqual([]);
  expect(await alertedAfter(1)).toEqual(contacts);
  expect(await alertedAfter(600)).toEqual(contacts);
  expect((await tasks('architect'))[0]).toMatch(/^Lockdown 1 has been declared, and no person/);

  await site.run('emergencies.answer', { id }, cast.authorized);
  expect(await alertedAfter(15)).toEqual([]);
  expect(await tasks('architect')).toEqual([
    'Lockdown 1 holds until an authorized person lifts it',
  ]);
});
