import { once } from 'node:events';
import { Agent, createServer, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { drainer } from '@/server/http/drain';
import { Follower } from '@/server/http/follower';
import { TRANSACTION } from '@/server/store/store';
import { onPostgresql } from '../support/database';
import { opened } from '../support/host';
import { atEnd, newSite } from '../support/site';
import { visit } from '../support/visit';

async function listening(listener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

test('a server answers by a head that it has just read, or not at all', async () => {
  const state = { now: 0, reads: 0, away: false };
  const read = async () => {
    state.reads += 1;
    if (state.away) throw new Error('No database');
  };
  const follower = new Follower(read, () => state.now);
  const { url } = await listening(follower.guard((_, response) => response.end('From the cache')));
  for (const now of [0, 700]) {
    state.now = now;
    expect(await (await fetch(url)).text()).toBe('From the cache');
  }
  expect(state.reads).toBe(1);

  Object.assign(state, { now: 1000, away: true });
  const [program, browser] = [
    await fetch(url),
    await fetch(url, { headers: { accept: 'text/html' } }),
  ];
  expect([program.status, browser.status]).toEqual([503, 503]);
  expect((await program.json()).rule).toBe('store.away');
  expect(await browser.text()).toMatch(/^The site cannot reach its database/);
  state.away = false;
  expect((await fetch(url)).status).toBe(200);
});

test('/healthz is 503 while the database fails, or is silent', async () => {
  const { site } = await newSite();
  const head = vi.spyOn(site.store, 'head').mockRejectedValueOnce(new Error('No database'));
  head.mockReturnValueOnce(new Promise(() => {}));
  for (const expected of ['503 unavailable', '503 unavailable', '200 ok']) {
    const response = await visit(site, '/healthz');
    expect(`${response.status} ${(await response.json()).status}`).toBe(expected);
  }
});

test('a stop answers the request under way, and takes no other over its connection', async () => {
  const { server, url } = await listening();
  const drain = drainer(server);
  const agent = new Agent({ keepAlive: true });
  const answered = once(get(url, { agent }), 'response');
  const [, response] = await once(server, 'request');
  const drained = drain();
  await vi.waitFor(() => expect(server.listening).toBe(false), 30_000);
  response.end('Committed');
  const [answer] = await answered;
  expect([await text(answer), answer.headers.connection]).toEqual(['Committed', 'close']);
  await drained;
});

test.skipIf(!onPostgresql)('an instance that froze in a commit loses the write lock', async () => {
  const { site, location, clock } = await newSite();
  const other = await opened(location, clock);
  const frozen = site.store.write(
    async (db) => {
      await other.run('accounts.link', { handle: 'clerk' }, 'host');
      await db.head.updateMany({ data: { size: 0 } });
    },
    { ...TRANSACTION, idle: 200 },
  );
  await expect(frozen).rejects.toThrow();
  await site.run('accounts.link', { handle: 'clerk' }, 'host');
  expect(site.head.size).toBe(other.head.size + 1);
});

test.skipIf(!onPostgresql)('the head is followed while every reader is held up', async () => {
  const { site, location, clock } = await newSite();
  const other = await opened(location, clock);
  let waiting;
  await other.store.write(async (db) => {
    // As the rewriting of the table after an erasure does.
    await db.$executeRaw`LOCK TABLE "Body"`;
    waiting = Promise.all(Array.from({ length: 12 }, () => site.store.reader.body.count()));
    await site.catchUp();
    expect((await visit(site, '/healthz')).status).toBe(200);
  });
  await waiting;
});

test.skipIf(!onPostgresql).each([
  ['off', 'on'],
  ['remote_apply', 'remote_apply'],
])('a database set to synchronous_commit=%s commits with %s', async (set, used) => {
  const { location } = await newSite();
  const databaseUrl = `${location.databaseUrl}?options=-c%20synchronous_commit%3D${set}`;
  const { store } = await opened({ ...location, databaseUrl });
  const shown = await store.write((db) => db.$queryRaw`SHOW synchronous_commit`);
  expect(shown).toEqual([{ synchronous_commit: used }]);
});
