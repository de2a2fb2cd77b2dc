import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectAccessible, signIn } from '../support/browser';
import { startSite } from '../support/server';

let site;
test.beforeAll(async () => {
  site = await startSite('--example');
});
test.afterAll(() => site.stop());

async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name }).first().click(),
  ]);
  return file.path();
}

test('a reader goes from an edition to its entry, checks it, and is remembered', async ({
  page,
}) => {
  await page.goto(`${site.url}/constitution`);
  await page
    .getByRole('link', { name: /^Log entry \d+$/ })
    .first()
    .click();
  await expect(page.getByRole('heading', { name: 'An edition was published' })).toBeVisible();
  const proof = await download(page, 'Download its proof');
  await page.getByRole('link', { name: 'Check it in your browser' }).click();
  await expect(page.getByText('The checkpoint is signed')).toBeVisible();
  await expect(page.getByText(/^Entry \d+ is in the log$/)).toBeVisible();
  await page.getByLabel('Check a file').setInputFiles(proof);
  await expect(page.getByText('The proof holds')).toBeVisible();
  await expectAccessible(page);

  site.onrecord('token', 'clerk');
  await page.reload();
  await expect(page.getByText('Nothing has been rewritten since your last visit')).toBeVisible();
});

test('a dropped file is named as its edition, and an edited one is not', async ({ page }) => {
  await page.goto(`${site.url}/verify`);
  await expect(page.getByLabel('Check a file')).toBeVisible();
  const text = await (await fetch(`${site.url}/constitution/v/1.md`)).text();
  async function drop(text) {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'copy.md'));
      return transfer;
    }, text);
    await page.dispatchEvent('main', 'drop', { dataTransfer });
  }
  await drop(text);
  await expect(page.getByText('This file is edition 1 of the constitution')).toBeVisible();
  await drop(`${text}One more rule.\n`);
  await expect(page.getByText('This file is no edition')).toBeVisible();
});

test('a log that went back is called wrong, and one out of reach is not', async ({ page }) => {
  const checkpoint = async () => (await fetch(`${site.url}/log/checkpoint`)).text();
  const older = await checkpoint();
  site.onrecord('token', 'clerk');
  await expect(async () => expect(await checkpoint()).not.toBe(older)).toPass();
  await page.goto(`${site.url}/verify`);
  await expect(page.getByText('The checkpoint is signed')).toBeVisible();

  await page.route('**/log/checkpoint', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('The check could not be made')).toBeVisible();

  await page.route('**/log/checkpoint', (route) => route.fulfill({ body: older }));
  await page.reload();
  await expect(page.getByText('The log has been cut short')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Forget it and start again' }).click();
  await expect(page.getByText('The checkpoint is signed')).toBeVisible();
});

test('the timeline is filtered without a script', async ({ browser }) => {
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(`${site.url}/log`);
  await page.getByLabel('Topic').selectOption('Errata');
  await page.getByRole('button', { name: 'Filter' }).click();
  await expect(page.getByText('An erratum was published').first()).toBeVisible();
  await expect(page.getByText('A ballot was cast')).toHaveCount(0);
});

test('whoever does a command gets a receipt, which /verify accepts', async ({ browser }) => {
  const page = await signIn(browser, site, 'architect');
  await expect(page.getByText('Your last act is in the log')).toHaveCount(0);
  await page.goto('/console/settings');
  await page.locator('main form button').first().click();
  await expect(page.getByText('Your last act is in the log')).toBeVisible();
  const receipt = await download(page, 'Download its receipt');
  expect(readFileSync(receipt, 'utf8')).toMatch(/^c2sp.org\/tlog-proof@v1\n/);
  await page.goto('/verify');
  await expect(page.getByLabel('Check a file')).toBeVisible();
  await page.getByLabel('Check a file').setInputFiles(receipt);
  await expect(page.getByText('the site’s settings were set')).toBeVisible();
});

test('the command verifies the running site, with its exit codes', () => {
  const state = test.info().outputPath('state');
  const verify = (...args) =>
    spawnSync(process.execPath, ['dist/server/cli.js', 'verify', ...args, '--state', state], {
      encoding: 'utf8',
    });
  const key = site.onrecord('key');
  expect(verify(site.url, '--key', key)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Verified'),
    stderr: expect.stringContaining('Reading entries'),
  });
  expect(verify(`${site.url}/`, '--key', key).stdout).toContain('Only what is new was fetched');
  const astray = verify(`${site.url}/elsewhere`, '--key', key, '--json');
  expect([astray.status, JSON.parse(astray.stdout).outcome]).toEqual([1, 'unreachable']);
  expect(verify(site.url, '--key', key.slice(1)).status).toBe(2);
  expect(verify(site.url)).toMatchObject({ status: 2, stderr: expect.stringContaining('/verify') });
});
