import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { expect, test } from '@playwright/test';
import { Hono } from 'hono';
import { expectAccessible, signIn } from '../support/browser';
import { startSite } from '../support/server';

const root = mkdtempSync(path.join(tmpdir(), 'onrecord-'));
const folder = path.join(root, 'council', 'record');
let site, host, base;

test.beforeAll(async () => {
  test.setTimeout(300_000);
  site = await startSite('--example');
  const files = new Hono().use(serveStatic({ root }));
  host = serve({
    fetch: files.fetch,
    hostname: '127.0.0.1',
    port: 0,
    overrideGlobalObjects: false,
  });
  await once(host, 'listening');
  base = `http://127.0.0.1:${host.address().port}/council/record`;
  site.onrecord('mirror', folder, '--url', base, '--trial');
});

test.afterAll(async () => {
  host.close();
  await site.stop();
  rmSync(root, { recursive: true, force: true });
});

test('a mirror reads from a plain static server, under a sub-path', async ({ page }) => {
  const faults = [];
  page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(`${base}/`);
  await expect(page.getByText('A static copy')).toBeVisible();
  for (const name of ['Constitution', 'Errata', 'Status']) {
    await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name }).click();
    await expect(page).toHaveURL(`${base}/${name.toLowerCase()}/`);
    await expect(page.locator('form')).toHaveCount(0);
    await expectAccessible(page);
  }
  expect(faults).toEqual([]);
});

test('its status turns stale by the reader’s clock', async ({ page }) => {
  const { staleAt } = JSON.parse(readFileSync(path.join(folder, 'status.json'), 'utf8'));
  for (const [now, tags] of [
    [staleAt - 1, 0],
    [staleAt, 1],
  ]) {
    await page.clock.setFixedTime(now * 1000);
    await page.goto(`${base}/errata/`);
    await expect(page.locator('.marker > summary', { hasText: 'stale' })).toHaveCount(tags);
    await page.goto(`${base}/status/embed/`);
    await expect(page.locator('.status-headline', { hasText: 'stale' })).toHaveCount(tags);
  }
});

test('a reader checks an entry there, in the browser', async ({ page }) => {
  await page.goto(`${base}/constitution/`);
  await page
    .getByRole('link', { name: /^Log entry \d+$/ })
    .first()
    .click();
  await page.getByRole('link', { name: 'Check it in your browser' }).click();
  await expect(page.getByText(/^Entry \d+ is in the log$/)).toBeVisible();
  await expect(page.getByText(`onrecord verify ${base} --key`)).toBeVisible();
});

test('it also reads from a disk', async ({ page }) => {
  await page.goto(pathToFileURL(path.join(folder, 'index.html')).href);
  await page
    .getByRole('navigation', { name: 'Site' })
    .getByRole('link', { name: 'Errata' })
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Errata');
});

test('the architect downloads one, and is reminded when it is behind; nobody else may', async ({
  browser,
  request,
}) => {
  const page = await signIn(browser, site, 'architect');
  await page.getByRole('link', { name: 'Mirror' }).click();
  await expect(page.getByText('No mirror has been made')).toBeVisible();
  const starting = page.waitForEvent('download', { timeout: 200_000 });
  await page.getByRole('button', { name: 'Download a new mirror' }).click({ noWaitAfter: true });
  const zip = readFileSync(await (await starting).path(), 'latin1');
  for (const name of ['PK\x03\x04', 'log/checkpoint', 'constitution/index.html', 'PK\x05\x06'])
    expect(zip.includes(name), name).toBe(true);
  await expect(async () => {
    await page.reload();
    await expect(page.getByText('The last mirror is up to date')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expectAccessible(page);

  site.onrecord('rotate-key');
  await page.goto('/console');
  await page.getByRole('link', { name: 'Update the mirror' }).click();
  await expect(page.getByText('The mirror is behind the record')).toBeVisible();

  const clerk = await signIn(browser, site, 'clerk');
  expect((await clerk.request.post('/console/mirror/download')).status()).toBe(403);
  expect((await request.post(`${site.url}/console/mirror/download`)).status()).toBe(401);
});
