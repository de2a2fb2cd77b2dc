import { expect, test } from '@playwright/test';
import { newPost } from '../../bench/faults/post';
import { claim, enrol, expectAccessible, invite, PASSWORD } from '../support/browser';
import { startSiteWith } from '../support/server';
import { linkIn } from '../support/sign-in';

let site, mail, architect, phone;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  mail = await newPost();
  const settings = { SMTP_URL: mail.url, MAIL_FROM: 'record@example.org' };
  site = await startSiteWith(settings, '--from', 'tests/votes/charter.md');
});
test.afterAll(async () => {
  await site.stop();
  mail.close();
});

const NEXT = 'another for this test run';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const at = (page, name) => expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
const open = async (browser, options) =>
  (await browser.newContext({ baseURL: site.url, ...options })).newPage();

async function byPassword(page, password) {
  await page.goto('/console');
  await page.getByLabel('Sign-in name').fill('architect');
  await page.getByLabel('Password').fill(password);
  await press(page, 'Sign in');
}

async function give(page, code) {
  await page.getByLabel('Code').fill(code);
  await press(page, 'Continue');
}

async function scan(request, link) {
  for (const method of ['HEAD', 'GET', 'GET'])
    expect((await request.fetch(link, { method })).status()).toBe(200);
}

test('a scanned link still works, and leads the architect through enrolment', async ({
  browser,
  request,
}) => {
  const link = site.onrecord('invite', 'architect');
  await scan(request, link);
  architect = await open(browser);
  await architect.goto(link);
  await architect.getByLabel('Choose a password').fill(PASSWORD);
  await architect.getByLabel('E-mail address for resets').fill('imogen@example.org');
  await press(architect, 'Sign in');
  await at(architect, 'Set up an authenticator');
  await architect.goto('/console/people');
  await at(architect, 'Set up an authenticator');
  await architect.getByLabel('Code', { exact: true }).fill('12345');
  await press(architect, 'Use this authenticator');
  await expect(architect.getByText('That code is wrong').first()).toBeVisible();
  await expectAccessible(architect);
  phone = await enrol(architect);
  await at(architect, 'What needs me');
  await architect.goto('/console/sign-in/recovery-codes');
  await at(architect, 'Your account');
  await expectAccessible(architect);
});

test('without JavaScript: password, code and signing out, which spoils a copied cookie', async ({
  browser,
}) => {
  const page = await open(browser, { javaScriptEnabled: false });
  await byPassword(page, 'not the password');
  await expect(page.getByText('The name or the password is wrong')).toBeVisible();
  expect(await page.content()).not.toContain('not the password');
  await byPassword(page, PASSWORD);
  await give(page, phone.totp.generate({ timestamp: Date.now() + 30_000 }));
  await at(page, 'What needs me');
  const copy = await open(browser, { storageState: await page.context().storageState() });
  await press(page, 'Sign out');
  await at(page, 'Sign in');
  await copy.goto('/console');
  await at(copy, 'Sign in');
  await architect.goto('/console');
  await at(architect, 'What needs me');
});

test('another browser is listed and ended, and so is a token', async ({ browser }) => {
  const page = await open(browser);
  await byPassword(page, PASSWORD);
  await at(page, 'Enter your code');
  await expectAccessible(page);
  const token = site.onrecord('token', 'architect');
  await architect.getByRole('link', { name: 'Your account' }).click();
  await expect(architect.getByText('Gave no code')).toBeVisible();
  await press(architect, 'End it');
  await expect(architect.getByText('Gave no code')).toBeHidden();
  await page.reload();
  await at(page, 'Sign in');

  const headers = { authorization: `Bearer ${token}` };
  const status = async () => (await page.request.get('/api/v1/views/list', { headers })).status();
  expect(await status()).toBe(200);
  await press(architect, 'Revoke');
  await press(architect, 'Confirm');
  await expect.poll(status).toBe(401);
});

test('someone who is made an authorized person enrols before their next page', async ({
  browser,
}) => {
  const link = await invite(architect, { handle: 'ada', name: 'Ada Vane', roles: ['clerk'] });
  const page = await claim(browser, link);
  await architect.goto('/console/people');
  await architect.getByRole('link', { name: 'Ada Vane' }).click();
  await architect.locator('[name=roles][value=authorized]').check();
  await press(architect, 'Save the changes');
  await expect(architect.getByText('The changes are saved')).toBeVisible();
  await page.getByRole('link', { name: 'Tokens' }).click();
  await enrol(page);
  await page.getByRole('link', { name: 'Access log' }).click();
  await at(page, 'Access log');
});

test('a password is changed, then lost and reset by mail', async ({ browser, request }) => {
  await architect.goto('/console/account');
  await architect.getByLabel('Present password').fill(PASSWORD);
  await architect.getByLabel('New password').fill(NEXT);
  await press(architect, 'Save the password');
  await expect(architect.getByText('every other browser is signed out')).toBeVisible();

  const page = await open(browser);
  const answers = [];
  for (const name of ['nobody', 'architect']) {
    await page.goto('/console/sign-in/forgotten');
    await page.getByLabel('Sign-in name or e-mail address').fill(name);
    await press(page, 'Send me a link');
    answers.push(await page.getByRole('status').innerText());
  }
  expect(answers[0]).toBe(answers[1]);
  const resets = () => mail.received.filter(({ text }) => text.includes('Reset your'));
  await expect.poll(() => resets().length).toBe(1);
  await scan(request, linkIn(resets()[0]));
  await page.goto(linkIn(resets()[0]));
  await page.getByLabel('Choose a password').fill(PASSWORD);
  await press(page, 'Sign in');
  await give(page, phone.recovery[0]);
  await at(page, 'What needs me');
  await architect.reload();
  await at(architect, 'Sign in');
});

test('with the phone and the codes lost, the host lets the architect start afresh', async ({
  browser,
}) => {
  const page = await claim(browser, site.onrecord('invite', 'architect', '--reset'));
  await page.goto('/log');
  await expect(page.getByText('The host took away every way into an account')).toBeVisible();
});
