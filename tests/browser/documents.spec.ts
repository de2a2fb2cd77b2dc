import { expect, test } from '@playwright/test';
import { expectAccessible, signIn } from '../support/browser';
import { startSite } from '../support/server';

let site;
test.beforeAll(async () => {
  site = await startSite('--example');
});
test.afterAll(() => site.stop());

test('a reader without JavaScript finds a clause, cites it and reads its history', async ({
  browser,
}) => {
  const viewport = { width: 375, height: 700 };
  const page = await (await browser.newContext({ javaScriptEnabled: false, viewport })).newPage();
  await page.goto(`${site.url}/constitution`);
  const contents = page.getByRole('navigation', { name: 'Contents' });
  await expect(contents.getByRole('link').first()).toBeHidden();
  await contents.getByText('Contents').click();
  await contents.getByRole('link', { name: 'Article 9. The log' }).click();
  await page.locator('#article-9-2').getByRole('link', { name: '2.' }).click();
  await page.getByRole('link', { name: 'Cite, see history' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Article 9 §2');
  await page.getByRole('link', { name: '/cite/' }).click();
  await expect(page).toHaveURL(`${site.url}/constitution#article-9-2`);

  await page.getByRole('searchbox').fill('publish by force');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('link', { name: /^Article 10 §4/ }).click();
  await expect(page.locator(':target')).toContainText('Nobody may publish by force.');
});

test('contents stay in view when wide, and print keeps the hash but no navigation', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`${site.url}/constitution#article-17`);
  const contents = page.getByRole('navigation', { name: 'Contents' });
  await expect(contents.getByRole('link', { name: 'Preamble' })).toBeInViewport();
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  await expect(contents).toBeHidden();
  await expect(page.getByText(/^SHA-256 [\da-f]{64}$/)).toBeVisible();
});

test('the architect redirects a reference without touching the text', async ({ browser }) => {
  const page = await signIn(browser, site, 'architect');
  const file = await (await page.request.get('/constitution.md')).text();
  await page.goto('/console/documents');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'References' }).first().click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Article 10 §1' }).first().click();
  await page.getByLabel('Lead to the clause chosen below').check();
  await page.locator('[name=target]').selectOption({ label: 'Article 10. Review' });
  await page.getByRole('button', { name: 'Change the reference' }).click();
  await expect(page.getByRole('cell', { name: 'Article 10 changed here' })).toBeVisible();

  await page.goto('/constitution');
  await expect(
    page.locator('#article-20').getByRole('link', { name: 'Article 10 §1' }),
  ).toHaveAttribute('href', '#article-10');
  expect(await (await page.request.get('/constitution.md')).text()).toBe(file);
});
