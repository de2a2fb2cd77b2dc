import { expect, test } from '@playwright/test';
import { expectAccessible, finishSigningIn, invite, signIn } from '../support/browser';
import { startProvider } from '../support/provider';
import { startSiteWith } from '../support/server';

let site, provider, architect;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async ({ browser }) => {
  provider = await startProvider();
  site = await startSiteWith(provider.settings, '--from', 'tests/votes/charter.md');
  provider.serve(site.url);
  architect = await signIn(browser, site, 'architect');
});
test.afterAll(async () => {
  provider.stop();
  await site.stop();
});

async function comeAs(page, who, answer = 'Go') {
  await page.getByRole('button', { name: /Town ID/ }).click();
  await page.getByLabel('Who').fill(who);
  await page.getByRole('button', { name: answer }).click();
}

async function arrive(browser, who, from = `${site.url}/console/sign-in`, answer = 'Go') {
  const page = await (await browser.newContext()).newPage();
  await page.goto(from, { waitUntil: 'networkidle' });
  await comeAs(page, who, answer);
  return page;
}

test('an invitation ties an identity to its account, and an e-mail address never does', async ({
  browser,
}) => {
  const link = await invite(architect, { handle: 'ada', name: 'Ada Vane', roles: ['clerk'] });
  await architect.goto('/console/people');
  await architect.getByRole('link', { name: 'Ada Vane' }).click();
  await architect.locator('[name=email]').fill('ada@example.org');
  await architect.getByRole('button', { name: 'Save the changes' }).click();
  await expect(architect.getByText('The changes are saved')).toBeVisible();

  const stranger = await arrive(browser, 'ada');
  await expect(stranger.getByText('No account here is connected')).toBeVisible();
  await expectAccessible(stranger);
  const wavering = await arrive(browser, 'ada', link, 'Cancel');
  await expect(wavering.getByText('It was cancelled')).toBeVisible();
  // The errand that was given up does not ride along with the next person's trip.
  await comeAs(wavering, 'passer-by');
  await expect(wavering.getByText('No account here is connected')).toBeVisible();

  await finishSigningIn(await arrive(browser, 'ada', link));
  const again = await arrive(browser, 'ada');
  await expect(again.locator('.signed-in')).toContainText('Ada Vane');
  await again.goto(link);
  await expect(again.getByText('This link no longer works')).toBeVisible();
});

test('the architect connects an identity of their own, and still gives a code', async ({
  browser,
}) => {
  await architect.goto('/console/account', { waitUntil: 'networkidle' });
  await comeAs(architect, 'ada');
  await expect(architect.getByText('already signs in to another account')).toBeVisible();
  await architect.context().clearCookies({ name: /^_session/ });
  await architect.goto('/console/account', { waitUntil: 'networkidle' });
  await comeAs(architect, 'imogen');
  await expect(architect.getByText('Connected', { exact: true })).toBeVisible();

  const page = await arrive(browser, 'imogen');
  await expect(page.getByRole('heading', { name: 'Enter your code' })).toBeVisible();
  await page.goto(`${site.url}/console/access-log`);
  await expect(page.getByRole('heading', { name: 'Enter your code' })).toBeVisible();
  await finishSigningIn(page);
});

test('a return that this browser did not ask for signs nobody in', async ({ page }) => {
  await page.goto(`${site.url}/api/auth/callback/oidc?code=made-up&state=made-up`);
  await expect(page.getByText('That did not work with Town ID')).toBeVisible();
  await page.goto(`${site.url}/console`);
  await expect(page).toHaveURL(/sign-in$/);
});
