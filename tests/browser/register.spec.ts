import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectAccessible, signIn } from '../support/browser';
import { startSite } from '../support/server';

let site;
test.beforeAll(async () => {
  site = await startSite('--example');
});
test.afterAll(() => site.stop());

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('the clerk sends in a result, and drafts a status that names the changed clause', async ({
  browser,
}) => {
  const page = await signIn(browser, site, 'clerk');
  await page.goto('/console/register');
  const send = async (text) => {
    const file = { name: 'result.json', mimeType: 'application/json', buffer: Buffer.from(text) };
    await page.getByLabel('Result', { exact: true }).setInputFiles(file);
    await press(page, 'Save for the next review');
  };
  await send('clauses:');
  await expect(page.getByText('it is not JSON').first()).toBeVisible();

  const result = JSON.parse(readFileSync('content/example/register-result.json', 'utf8'));
  result.clauses.find(({ anchor }) => anchor === 'article-9-2').fingerprint = 'x'.repeat(16);
  await send(JSON.stringify(result));
  await expect(page.getByText('code has changed for Article 9 §2')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Draft these entries');
  await page.getByRole('link', { name: 'Status of Article 9' }).first().click();
  await expect(page.getByLabel('Note')).toHaveValue(/has changed for Article 9 §2/);
});

test('a yellow accent can be read in both themes, and the card is a picture', async ({
  browser,
}) => {
  const page = await signIn(browser, site, 'architect');
  await page.goto('/console/settings');
  await page.getByLabel('Accent colour').fill('#ff0');
  await page.getByText('What the roles are called').click();
  await page.getByLabel('Architect').fill('Chair');
  await press(page, 'Save the settings');
  await expect(page.getByText('“Chair” for architect')).toBeVisible();

  for (const [colorScheme, colour] of [
    ['light', /^rgb\((1\d\d), \1, 0\)$/],
    ['dark', 'rgb(255, 255, 0)'],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.goto('/register');
    await expect(page.getByRole('link', { name: 'Preamble' })).toHaveCSS('color', colour);
    await expectAccessible(page);
  }
  const card = await page.request.get('/card.png');
  expect([card.status(), card.headers()['content-type']]).toEqual([200, 'image/png']);
  expect(await (await page.request.get('/sitemap-votes-1.xml')).text()).toContain('/votes/1</loc>');
});
