import { expect, test } from '@playwright/test';
import { expectAccessible, signIn } from '../support/browser';
import { startSite } from '../support/server';

let site;
test.beforeAll(async () => {
  site = await startSite('--example');
});
test.afterAll(() => site.stop());

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('an uploaded master file is redacted again, and a redaction can be undone', async ({
  browser,
}) => {
  const page = await signIn(browser, site, 'clerk');
  await page.goto('/console/review');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'edition 3' })
    .getByRole('link', { name: 'Edit it' })
    .click();
  const text = page.getByLabel('Text', { exact: true });
  const master = (await text.inputValue())
    .replace('[redacted: financial]', '£410')
    .replace('[redacted: personal and family]', '020 7946 0958');
  await page.getByText('Upload a file instead').click();
  const buffer = Buffer.from(master.replaceAll('\n', '\r\n'));
  await page
    .getByLabel('Markdown or MDX file')
    .setInputFiles({ name: 'master.mdx', mimeType: 'text/plain', buffer });
  await press(page, 'Save the draft');
  await expect(page).toHaveURL(/review$/);
  await expect(page.getByText('1 published redaction')).toBeVisible();
  expect(await page.content()).not.toMatch(/£410|7946/);

  await page.goBack();
  await page.reload();
  await page.getByText('Undo it').click();
  await press(page, 'Put the original back');
  await press(page, 'Confirm');
  await expect(text).toHaveValue(/on 020 7946 0958, for/);
});

test('the architect withdraws an edition at once, and the reason is public', async ({
  browser,
  request,
}) => {
  const page = await signIn(browser, site, 'architect');
  const read = async (path) => (await request.get(site.url + path)).text();
  expect(await read('/constitution')).toContain('above the mill');
  await page.goto('/console/withdrawals');
  await page.getByLabel('Words to take out').fill('ABOVE THE MILL');
  await press(page, 'Find them');
  await page.getByText('It cannot wait').click();
  await page.getByLabel('Public reason').fill('It says where we meet.');
  await press(page, 'Withdraw them now');
  await press(page, 'Confirm');
  await expect(page.getByLabel('Restore the texts')).toBeVisible();
  await expectAccessible(page);
  for (const path of ['/constitution', '/constitution.md', '/search?q=mill']) {
    expect(await read(path), path).not.toMatch(/above the (<mark>)?mill/);
  }
  expect(await read('/withdrawals')).toContain('It says where we meet.');
});
