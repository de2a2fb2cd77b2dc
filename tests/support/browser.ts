import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { TOTP } from 'otpauth';

export const PASSWORD = 'only for this test run';

/** The authenticator and the unused recovery codes of each account, by its site and its name. */
const phones = new Map();

export const phoneOf = (site, handle) => phones.get(`${site.url} ${handle}`);

const heading = (page, name) => page.getByRole('heading', { name, level: 1 });

/** From the page that offers a key, as far as the console. */
export async function enrol(page) {
  const key = await page.getByLabel('Or type this key').inputValue();
  const totp = new TOTP({ secret: key.replaceAll(' ', '') });
  await page.getByLabel('Code', { exact: true }).fill(totp.generate());
  await page.getByRole('button', { name: 'Use this authenticator' }).click();
  const recovery = (await page.getByLabel('Recovery codes').inputValue()).split('\n');
  await page.getByRole('button', { name: 'I have saved them' }).click();
  return { totp, recovery };
}

/** Gives a second factor if one is asked for: a recovery code, which needs no waiting. */
export async function finishSigningIn(page) {
  const next = heading(page, /What needs me|Set up an authenticator|Enter your code/);
  const title = await next.innerText();
  if (title !== 'What needs me') {
    const handle = await page.locator('.signed-in strong').innerText();
    const account = `${new URL(page.url()).origin} ${handle}`;
    if (title === 'Enter your code') {
      await page.getByLabel('Code').fill(phones.get(account).recovery.pop());
      await page.getByRole('button', { name: 'Continue' }).click();
    } else phones.set(account, await enrol(page));
  }
  await expect(heading(page, 'What needs me')).toBeVisible();
}

/** Opens a one-time link in a browser of its own, and returns the signed-in page. */
export async function claim(browser, link) {
  const context = await browser.newContext({ baseURL: new URL(link).origin });
  const page = await context.newPage();
  await page.goto(link);
  await page.getByLabel('Choose a password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await finishSigningIn(page);
  return page;
}

export const signIn = (browser, site, handle) => claim(browser, site.onrecord('invite', handle));

/** Has the architect add an account in the console. Returns its link, if it is a person. */
export async function invite(architect, { handle, name, nature = 'person', roles }) {
  await architect.goto('/console/people/new');
  await architect.getByLabel('Name', { exact: true }).fill(name);
  await architect.getByLabel('Sign-in name').fill(handle);
  await architect.locator(`[name=nature][value=${nature}]`).check();
  for (const role of roles) await architect.locator(`[name=roles][value=${role}]`).check();
  await architect.getByRole('button', { name: 'Add the account' }).click();
  await expect(architect.getByText('The account has been added')).toBeVisible();
  return nature === 'person' ? architect.getByLabel('One-time link').inputValue() : null;
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.map(({ id, nodes }) => `${id} at ${nodes[0].target} on ${page.url()}`);
  expect.soft(found).toEqual([]);
}
