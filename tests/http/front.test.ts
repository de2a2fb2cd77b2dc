import { createServer, get } from 'node:http';
import { duplexPair } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { getRequestListener } from '@hono/node-server';
import { describe, expect, test } from 'vitest';
import { keep } from '@/lib/http';
import { front } from '@/server/http/front';
import { PageCache } from '@/server/http/page-cache';
import { openSite } from '@/server/site/open';
import { atEnd, DAY, newSite } from '../support/site';
import { visit } from '../support/visit';

/** Calls a listener over a pair of streams, as a browser would over a socket. */
const client =
  (listener) =>
  (path, headers = {}, method = 'GET') =>
    new Promise((resolve, reject) => {
      const [near, far] = duplexPair();
      createServer(listener).emit('connection', far);
      get({ path, method, headers, createConnection: () => near }, async (response) =>
        resolve({
          status: response.statusCode,
          headers: response.headers,
          body: await buffer(response),
        }),
      ).on('error', reject);
    });

async function setUp(proxies = 0) {
  const stage = await newSite();
  const behind = [];
  const pages = getRequestListener(
    (request) => {
      behind.push(request);
      return request.method === 'GET' && !request.url.includes('/console')
        ? visit(stage.site, request.url)
        : new Response('done');
    },
    { overrideGlobalObjects: false },
  );
  const restrict = (title, site = stage.site) =>
    site.run('restricted.create', { title, reason: 'R', details: 'D' }, stage.cast.architect);
  return {
    ...stage,
    behind,
    restrict,
    call: client(front(stage.site, { pages, proxies, dev: false }).listener),
  };
}

describe('the page cache', () => {
  test('renders a page once, for every encoding, and makes browsers revalidate', async () => {
    const { call, behind } = await setUp();
    const [plain, br, gzip] = await Promise.all(
      ['br;q=0', 'gzip, br', 'gzip'].map((accepted) =>
        call('/restricted', { 'accept-encoding': accepted }),
      ),
    );
    expect(brotliDecompressSync(br.body)).toEqual(plain.body);
    expect(gunzipSync(gzip.body)).toEqual(plain.body);
    expect(br.headers).toMatchObject({ 'cache-control': 'no-cache', vary: 'accept-encoding' });
    expect(br.headers['content-security-policy']).not.toContain('unsafe');
    expect(br.headers).not.toHaveProperty('x-onrecord-keep');
    expect((await call('/restricted', { 'if-none-match': br.headers.etag })).status).toBe(304);
    expect(behind).toHaveLength(1);
  });

  test('shows a change at once, but outlasts a view, which changes only the checkpoint', async () => {
    const { call, behind, restrict, site, cast } = await setUp();
    await call('/restricted');
    const { id } = await restrict('New here');
    expect(String((await call('/restricted')).body)).toContain('New here');
    const before = await call('/log/checkpoint');
    await site.run('restricted.view', { id, purpose: 'P' }, cast.architect);
    await call('/restricted');
    expect(behind).toHaveLength(2);
    expect((await call('/log/checkpoint')).body).not.toEqual(before.body);
  });

  test('shows another process’s change once it has caught up', async () => {
    const { call, restrict, site, location, clock } = await setUp();
    const other = await openSite(location, () => clock.now);
    atEnd(() => other.close());
    await call('/restricted');
    await restrict('Made elsewhere', other);
    await site.catchUp();
    expect(String((await call('/restricted')).body)).toContain('Made elsewhere');
  });

  test('ends at the next deadline', async () => {
    const { call, restrict, clock } = await setUp();
    await restrict('T');
    await call('/restricted');
    clock.now += 90 * DAY;
    expect(String((await call('/restricted')).body)).not.toContain('overdue');
    clock.now += 1;
    expect(String((await call('/restricted')).body)).toContain('Review overdue');
  });

  test('keeps a response larger than its bound compressed, and sends it in every encoding', async () => {
    const body = Buffer.from('A long record. '.repeat(200_000));
    let fetched = 0;
    const cache = new PageCache(
      { head: { shown: 1, size: 1 }, now: () => 0 },
      async () => (fetched++, { status: 200, headers: keep('shown'), body }),
      200_000,
    );
    const call = client((request, response) => cache.serve(request.url, request, response));
    const decoders = { gzip: gunzipSync, br: brotliDecompressSync, identity: (bytes) => bytes };
    for (const [encoding, decode] of [...Object.entries(decoders), ...Object.entries(decoders)]) {
      const answer = await call('/long', { 'accept-encoding': encoding });
      expect(decode(answer.body).equals(body)).toBe(true);
    }
    expect(fetched).toBe(1);
  });

  test('does not grow past its bound under a flood of distinct addresses', async () => {
    const record = { head: { shown: 1, size: 1 }, now: () => 0 };
    const cache = new PageCache(
      record,
      async () => ({ status: 200, headers: keep('shown'), body: Buffer.alloc(10_000) }),
      200_000,
    );
    const call = client((request, response) => cache.serve(request.url, request, response));
    for (let count = 0; count < 100; count++) await call(`/page?${count}`);
    expect(cache.bytes).toBeGreaterThan(100_000);
    expect(cache.bytes).toBeLessThanOrEqual(200_000);
    record.head = { shown: 2, size: 2 };
    cache.sweep();
    expect(cache.bytes).toBe(0);
  });
});

test('a public route never sees a cookie, and the console is never stored', async () => {
  const { call, behind } = await setUp();
  await call('/restricted', { cookie: 'a=b' });
  await call('/errata/report', { cookie: 'a=b', 'content-length': 0 }, 'POST');
  const console = await call('/console', { cookie: 'a=b' });
  expect(behind.map(({ headers }) => headers.get('cookie'))).toEqual([null, null, 'a=b']);
  expect(console.headers['cache-control']).toBe('no-store');
  expect(console.headers['content-security-policy']).toMatch(/script-src 'nonce-/);
});

test('a request past the limit is refused before it is read', async () => {
  const { call, behind } = await setUp();
  const { status, body } = await call('/errata/report', { 'content-length': 2_000_000 }, 'POST');
  expect([status, JSON.parse(body).reason, behind]).toEqual([
    413,
    expect.stringContaining('1 MB'),
    [],
  ]);
});

test.each([
  [0, ''],
  [1, '192.0.2.2'],
])('behind %i proxies the client is %j, whatever it claims', async (proxies, address) => {
  const { call, behind } = await setUp(proxies);
  await call('/console', {
    'x-forwarded-for': '192.0.2.1, 192.0.2.2',
    'x-onrecord-client': '192.0.2.3',
  });
  expect(behind[0].headers.get('x-onrecord-client') ?? '').toBe(address);
});

test('a made-up address does not get round the limit on anonymous commands in the API', async () => {
  const { call } = await setUp();
  const statuses = [];
  for (let count = 0; count < 40; count++) {
    const headers = { 'X-OnRecord-Client': `192.0.2.${count}`, 'content-length': 0 };
    statuses.push((await call('/api/v1/errata/report', headers, 'POST')).status);
  }
  expect([statuses[0], statuses.at(-1)]).toEqual([422, 429]);
});

test('another site’s page gains no anonymous commands by having many visitors', async () => {
  const { call } = await setUp(1);
  const report = async (visitor, origin) => {
    const headers = { 'x-forwarded-for': `192.0.2.${visitor}`, 'content-length': 0, ...origin };
    return (await call('/api/v1/errata/report', headers, 'POST')).status;
  };
  const statuses = [];
  for (let count = 0; count < 40; count++)
    statuses.push(await report(count, { origin: 'https://elsewhere.test' }));
  expect([statuses[0], statuses.at(-1), await report(39)]).toEqual([422, 429, 422]);
});

test.each(['/restricted/%ff', '/restricted/%00', 'http://record.test/restricted'])(
  '%s is no address, and goes no further',
  async (path) => {
    const { call, behind } = await setUp();
    expect([(await call(path)).status, behind]).toEqual([404, []]);
  },
);
