import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const PASSWORD = 'only for this test run';

/** Opens a one-time link in a browser of its own, and returns the signed-in page. */
export async function claim(browser, link) {
  const context = await browser.newContext({ baseURL: new URL(link).origin });
  const page = await context.newPage();
  await page.goto(link);
  await page.getByLabel('Choose a password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByRole('heading', { name: 'What needs me' })).toBeVisible();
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
