import { expect, test } from '@playwright/test';
import { claim, expectAccessible, invite, PASSWORD, signIn } from '../support/browser';
import { startSite } from '../support/server';

let site, architect;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async ({ browser }) => {
  site = await startSite('--example');
  architect = await signIn(browser, site, 'architect');
});
test.afterAll(() => site.stop());

const press = (page, name) => page.getByRole('button', { name }).click();

test('someone is invited, signs in by password, and loses a role and then the account at once', async ({
  browser,
}) => {
  const link = await invite(architect, {
    handle: 'newcomer',
    name: 'New Comer',
    roles: ['authorized'],
  });
  const page = await claim(browser, link);
  await press(page, 'Sign out');
  await expect(page).toHaveURL(/sign-in/);
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();

  await page.goto('/console/access-log');
  await page.getByLabel('Sign-in name').fill('newcomer');
  await page.getByLabel('Password').fill('not the password');
  await press(page, 'Sign in');
  await expect(page.getByText('The name or the password is wrong')).toBeVisible();
  await expect(page.getByLabel('Sign-in name')).toHaveValue('newcomer');
  await expectAccessible(page);
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Sign in');
  await page.getByRole('link', { name: 'Access log' }).click();
  await expect(page.getByRole('heading', { name: 'Access log' })).toBeVisible();

  await architect.goto('/console/people');
  await architect.getByRole('link', { name: 'New Comer' }).click();
  await architect.locator('[name=roles][value=authorized]').uncheck();
  await architect.locator('[name=roles][value=member]').check();
  await press(architect, 'Save the changes');
  await expect(architect.getByText('The changes are saved')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: /withheld/ })).toBeVisible();

  await press(architect, 'Revoke the account');
  await press(architect, 'Confirm');
  await expect(architect.getByRole('row', { name: /New Comer/ })).toContainText('Revoked');
  await page.goto('/console');
  await expect(page).toHaveURL(/sign-in/);
});

test('the last architect is told why they cannot leave', async () => {
  await architect.goto('/console/people?role=architect');
  await architect.getByRole('rowheader').getByRole('link').click();
  await press(architect, 'Revoke the account');
  await press(architect, 'Confirm');
  await expect(architect.getByText('The last architect cannot be removed')).toBeVisible();
});

test('a restricted record has a public stub, opens only by a logged POST, and shows in the access log', async ({
  page,
}) => {
  const details = 'Under the <third> flowerpot';
  await architect.goto('/console/restricted/new');
  await architect.getByLabel('Title').fill('Where the spare key is');
  await architect.getByLabel('Details').fill(details);
  await press(architect, 'Restrict it');
  await press(architect, 'Confirm');
  await expect(
    architect.getByRole('link', { name: /Why it is restricted.*This is needed/ }),
  ).toBeVisible();
  await expect(architect.getByLabel('Details')).toHaveValue(details);
  await architect
    .getByRole('textbox', { name: 'Why it is restricted' })
    .fill('It opens the store room');
  await press(architect, 'Restrict it');
  await press(architect, 'Confirm');
  await architect.getByRole('link', { name: /Where the spare key is/ }).click();
  await expect(architect.getByRole('link', { name: '0 times' })).toBeVisible();
  expect(await architect.content()).not.toContain('flowerpot');

  await page.goto(`${site.url}/restricted`);
  await page.getByRole('link', { name: /Where the spare key is/ }).click();
  await expect(page.getByText('It opens the store room')).toBeVisible();
  expect(await page.content()).not.toContain('flowerpot');

  await architect.getByLabel('Why do you need to read it?').fill('Locked out');
  await press(architect, 'Log my view and open it');
  await expect(architect.getByText(details)).toBeVisible();
  await architect.goto(architect.url());
  expect(await architect.content()).not.toContain('flowerpot');
  await architect.getByRole('link', { name: '1 time' }).click();
  await expect(architect.getByRole('row', { name: /Locked out/ })).toContainText('Imogen Hale');
  await architect.getByLabel('Who').selectOption('Tobiah Wrenn');
  await press(architect, 'Filter');
  await expect(architect.getByText('No view matches')).toBeVisible();
});

test('a token made in the console works in the API until it is revoked', async ({ request }) => {
  await architect.goto('/console/tokens');
  await architect.getByLabel('What it is for').fill('A nightly report');
  await press(architect, 'Make the token');
  const headers = {
    authorization: `Bearer ${await architect.getByLabel('The token').inputValue()}`,
  };
  const status = async () =>
    (await request.get(`${site.url}/api/v1/views/list`, { headers })).status();
  expect(await status()).toBe(200);
  await press(architect.getByRole('listitem').filter({ hasText: 'A nightly report' }), 'Revoke');
  await press(architect, 'Confirm');
  await expect.poll(status).toBe(401);
});

test('a form works without JavaScript, and not from another site', async ({ browser }) => {
  const storageState = await architect.context().storageState();
  const page = await (
    await browser.newContext({ storageState, javaScriptEnabled: false })
  ).newPage();
  const settings = `${site.url}/console/settings`;
  await page.goto(settings);
  await page.getByLabel('Time zone').fill('Europe/Oslo');
  await press(page, 'Save the settings');
  await expect(page.getByText('The settings are saved')).toBeVisible();

  await page.goto(settings);
  const multipart = await page
    .locator('main form')
    .evaluate((form) => Object.fromEntries(new FormData(form)));
  const forged = await page.request.post(settings, {
    multipart: { ...multipart, zone: 'Asia/Tokyo' },
    headers: { origin: 'http://elsewhere.test' },
  });
  expect(forged.ok()).toBe(false);
  await page.goto(`${site.url}/restricted`);
  await expect(page.getByText('Europe/Oslo')).toBeVisible();
});
