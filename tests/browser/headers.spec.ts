// The built site behind a TLS proxy that rewrites Host, as many do.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request as forward } from 'node:http';
import { createServer } from 'node:https';
import { expect, test } from '@playwright/test';
import { signIn } from '../support/browser';
import { startSiteWith } from '../support/server';

let site, proxy, url, architect;

test.use({ ignoreHTTPSErrors: true });
test.describe.configure({ mode: 'serial' });
test.beforeAll(async ({ browser }) => {
  const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout -'.split(' ');
  const pem = execFileSync('openssl', selfSigned, { stdio: 'pipe' });
  proxy = createServer({ key: pem, cert: pem }, (request, response) => {
    const headers = {
      ...request.headers,
      host: new URL(site.url).host,
      'x-forwarded-for': `${request.headers['x-forwarded-for'] ?? ''}, 192.0.2.9`,
      'x-forwarded-proto': 'https',
    };
    const onward = forward(site.url + request.url, { method: request.method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.rawHeaders)),
    );
    request.pipe(onward).on('error', () => response.destroy());
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  url = `https://127.0.0.1:${proxy.address().port}`;
  site = await startSiteWith(
    { ONRECORD_PROXIES: '1' },
    '--from',
    'tests/votes/charter.md',
    '--url',
    url,
  );
  architect = await signIn(browser, site, 'architect');
});
test.afterAll(async () => {
  proxy.close().closeAllConnections();
  await site.stop();
});

/** Every page and route handler under app/, with 1 for each parameter. */
const routes = readdirSync(new URL('../../app', import.meta.url), { recursive: true })
  .filter((file) => /(^|\/)(page|route)\.tsx?$/.test(file))
  .map((file) => `/${file}`.replace(/\/\(\w+\)|\/[^/]+$/g, '').replace(/\[[^/]+\]/g, '1') || '/');

const FOR_PROGRAMS = [
  '/healthz',
  '/log/checkpoint',
  '/log/tile/0/000.p/1',
  '/log/bodies/0',
  '/mcp',
];
const ODD = ['/%ff', '/votes/', '//x', '/console/', '/api/v1/none', '/_next/none', '/_next/image'];

test('every route sends the security headers, whatever it answers', async ({ request }) => {
  const { paths } = await (await request.get(`${url}/api/v1/openapi.json`)).json();
  const api = Object.keys(paths).map((path) =>
    path.replace(/^(\/api\/v1)?/, '/api/v1').replace(/{\w+}/g, '1'),
  );
  const html = await (await request.get(`${url}/console/sign-in`)).text();
  const assets = [/\/assets\/[^"]+/, /\/_next\/[^"]+/, /\/icon\.svg/].map(
    (each) => each.exec(html)[0],
  );
  const statuses = new Set();
  const walk = async (client, method, path) => {
    const answer = await client.fetch(url + path, { method, maxRedirects: 0 });
    const headers = answer.headers();
    const where = `${method} ${path}`;
    statuses.add(answer.status());
    expect.soft(headers, where).toMatchObject({
      'strict-transport-security': 'max-age=31536000',
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
      'content-security-policy': expect.stringMatching(/^default-src 'none'(?!.*unsafe)/),
      ...(path !== '/status/embed' && { 'x-frame-options': 'DENY' }),
      ...(path.startsWith('/console') && { 'cache-control': expect.stringContaining('no-store') }),
    });
    if (!path.startsWith('/console')) expect.soft(headers['set-cookie'], where).toBeUndefined();
    expect.soft(headers['access-control-allow-credentials'], where).toBeUndefined();
  };
  for (const path of [...routes, ...api, ...assets, ...FOR_PROGRAMS, ...ODD])
    for (const method of ['GET', 'POST', 'OPTIONS']) await walk(request, method, path);
  for (const path of routes.filter((path) => path.startsWith('/console')))
    await walk(architect.request, 'GET', path);
  expect([...statuses]).toEqual(expect.arrayContaining([200, 204, 307, 308, 401, 404, 405]));
});

test('no route takes a request that another site’s page sends with the cookie', async () => {
  const foreign = [
    { origin: 'https://elsewhere.test', 'x-forwarded-host': 'elsewhere.test' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
  ];
  for (const path of routes) {
    for (const headers of foreign) {
      const answer = await architect.request.post(url + path, { headers });
      expect.soft([path, (await answer.json()).rule]).toEqual([path, 'access.cross-site']);
    }
  }
  expect((await architect.request.get(`${url}/api/v1/accounts/me`)).status()).toBe(401);
});

test('cookies are for HTTPS and this host alone, and the address is the one the proxy saw', async () => {
  const cookies = await architect.context().cookies();
  expect(cookies.map(({ name }) => name)).toContain('__Host-onrecord-sign-in');
  for (const cookie of cookies)
    expect(cookie).toMatchObject({ secure: true, httpOnly: true, sameSite: 'Lax' });
  await architect.goto('/console/account');
  await expect(architect.getByText('from 192.0.2.9')).toBeVisible();
});
