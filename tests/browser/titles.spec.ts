import { expect, test } from '@playwright/test';
import { signIn } from '../support/browser';
import { crawl } from '../support/crawl';
import { startSite } from '../support/server';

const TITLES = {
  Architect: 'Chair',
  'Authorized person': 'Trustee',
  Clerk: 'Secretary',
  Verifier: 'Auditor',
  Member: 'Councillor',
  Participant: 'Guest',
};

let site, architect;
test.describe.configure({ mode: 'serial' });
test.beforeAll(async ({ browser }) => {
  site = await startSite('--example');
  architect = await signIn(browser, site, 'architect');
  await architect.goto('/console/settings');
  await architect.getByText('What the roles are called').click();
  for (const [usual, title] of Object.entries(TITLES))
    await architect.getByLabel(usual, { exact: true }).fill(title);
  await architect.getByRole('button', { name: 'Save the settings' }).click();
  await expect(architect.getByText('This site says “Chair” for architect')).toBeVisible();
});
test.afterAll(() => site.stop());

/** Runs in the browser. What is left out is the record's words, or a value for a program. */
function usualNamesIn(html) {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const others = 'script, .record-text, bdi, textarea, code, .colophon, .redline';
  for (const element of page.querySelectorAll(others)) element.remove();
  const texts = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
  const found = [page.title];
  while (texts.nextNode()) found.push(texts.currentNode.data);
  return found.filter((text) =>
    /\b(architect|clerk|verifier|member|participant|authorized p\w+)s?\b/i.test(text),
  );
}

test('the site’s titles stand on every page of the console', async () => {
  test.setTimeout(180_000);
  async function get(path) {
    const response = await architect.request.get(path, { maxRedirects: 0 });
    return new Response(await response.text(), { headers: response.headers() });
  }
  // These show the usual names on purpose: beside the titles, as sign-in names, or in the law's text.
  const apart = /\?|settings|people|account|register|draft|references/;
  const follows = (path) => path.startsWith('/console') && !apart.test(path);
  const pages = await crawl(get, ['/console'], follows);
  const found = [];
  for (const [path, { text, headers }] of pages) {
    if (!headers['content-type']?.startsWith('text/html')) continue;
    found.push(...(await architect.evaluate(usualNamesIn, text)).map((one) => `${path}: ${one}`));
  }
  expect(pages.size).toBeGreaterThan(40);
  // The example's own titles for its stages and clauses, and the name by which a series is cited.
  const recorded = /Stage \d: A member|Article \d+(\.| §\d+:) |Architect decision/;
  expect(found.filter((one) => !recorded.test(one))).toEqual([]);
  expect(found.join()).toContain('Stage 1: A member drafts the errata');
});

test('a refusal takes the titles, and a name that is a role’s stays as it was typed', async () => {
  await architect.goto('/console/people/new');
  await architect.getByLabel('Name', { exact: true }).fill('The clerk');
  await architect.getByLabel('Sign-in name').fill('spare');
  await architect.getByLabel('A model').check();
  await architect.getByLabel('Chair', { exact: true }).check();
  await architect.getByRole('button', { name: 'Add the account' }).click();
  await expect(architect.locator('.error-summary')).toContainText(
    'A model cannot hold the role Chair.',
  );
  await architect.getByLabel('Chair', { exact: true }).uncheck();
  await architect.getByLabel('Auditor', { exact: true }).check();
  await architect.getByRole('button', { name: 'Add the account' }).click();
  await expect(architect.getByText('The account has been added')).toBeVisible();

  await architect.goto('/console/people');
  await architect.getByRole('link', { name: 'The clerk' }).click();
  await architect.getByRole('button', { name: 'Revoke the account' }).click();
  await expect(architect.locator('.check-answers')).toContainText(
    'The clerk will lose this account for good.',
  );
});
