import { expect, test } from '@playwright/test';
import { expectAccessible, invite, signIn } from '../support/browser';
import { startSite } from '../support/server';

let site;
test.beforeAll(async () => (site = await startSite('--from', 'SECURITY.md')));
test.afterAll(() => site.stop());

test('a new site’s architect is told what publishing needs, until it is there', async ({
  browser,
}) => {
  const page = await signIn(browser, site, 'architect');
  const steps = page.getByRole('main').getByRole('listitem').getByRole('link');
  await expect(steps).toHaveText(['Give your name', 'Add a clerk', 'Add a verifier']);
  await expectAccessible(page);
  await steps.first().click();
  await page.getByLabel('Name', { exact: true }).fill('Jo Marsh');
  await page.getByRole('button', { name: 'Save the changes' }).click();
  await expect(page.getByText('The changes are saved')).toBeVisible();
  await invite(page, { handle: 'ash', name: 'Ash', nature: 'model', roles: ['clerk'] });
  await page.goto('/console');
  await expect(steps).toHaveText(['Add a verifier']);

  await invite(page, { handle: 'elm', name: 'Elm', nature: 'model', roles: ['verifier'] });
  await page.goto('/console');
  await expect(page.getByText('Nothing is waiting for you')).toBeVisible();
  await expect(steps).toHaveCount(0);
});
