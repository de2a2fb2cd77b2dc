import { expect, test } from '@playwright/test';
import { expectAccessible, signIn } from '../support/browser';
import { startSite } from '../support/server';

let site;
test.beforeAll(async () => {
  site = await startSite('--example');
});
test.afterAll(() => site.stop());

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** React marks each element that it has taken over. */
const hydrated = (page) =>
  page.waitForFunction(() =>
    Object.keys(document.querySelector('main form')).some((key) => key.startsWith('__react')),
  );

async function withoutScript(browser, options = {}) {
  const context = await browser.newContext({
    baseURL: site.url,
    javaScriptEnabled: false,
    ...options,
  });
  return context.newPage();
}

test('a reader reports an error without a script, and the clerk takes it up', async ({
  browser,
}) => {
  const reader = await withoutScript(browser);
  await reader.goto('/errata/report');
  await reader.getByLabel('What does it say?').fill('<b>fore</b> seats');
  await reader.getByLabel('What should it say?').fill(' ');
  await press(reader, 'Send the report');
  await expect(reader.getByRole('alert')).toContainText('This is needed');
  await expect(reader.getByLabel('What does it say?')).toHaveValue('<b>fore</b> seats');
  await reader.getByLabel('What should it say?').fill('four seats');
  await press(reader, 'Send the report');
  await expect(reader.getByRole('heading', { level: 1 })).toContainText('your report was sent');

  const clerk = await signIn(browser, site, 'clerk');
  await clerk.getByRole('link', { name: 'reports of errors to screen' }).click();
  await clerk
    .getByRole('listitem')
    .filter({ hasText: '<b>fore</b> seats' })
    .getByRole('link', { name: 'Take it up' })
    .click();
  await hydrated(clerk);
  await clerk.getByLabel('Clause').selectOption({ index: 5 });
  const clause = await clerk.getByLabel('Clause').inputValue();
  await clerk.getByLabel('Verified', { exact: true }).check();
  await press(clerk, 'Save for the next review');

  await expect(clerk.locator('.error-summary')).toBeFocused();
  await expect(clerk.getByLabel('Clause')).toHaveValue(clause);
  await expect(clerk.getByLabel('Verified', { exact: true })).toBeChecked();
  await expectAccessible(clerk);
  await clerk.getByRole('link', { name: /^Cause/ }).click();
  await clerk.keyboard.type('A slip of the pen.');
  await press(clerk, 'Save for the next review');
  await expect(clerk.getByRole('table', { name: 'Drafts of errata' })).toContainText(
    '<b>fore</b> seats',
  );

  await reader.goto('/errata');
  await expect(reader.locator('main')).not.toContainText('fore</b>');
});

test('a flood of reports from one address is turned away, with its words kept', async ({
  request,
}) => {
  let answer;
  for (let n = 0; n < 11; n++) {
    answer = await request.post(`${site.url}/errata/report`, {
      form: { wrong: `flood ${n}`, right: 'x' },
    });
  }
  expect(answer.status()).toBe(429);
  expect(await answer.text()).toContain('flood 10');
});

test('a model clerk’s pasted reply fills the form', async ({ browser }) => {
  const architect = await signIn(browser, site, 'architect');
  await architect.goto('/console/status/gate');
  await hydrated(architect);
  await architect.getByText('Ask the model for this draft').click();
  await expect(architect.getByLabel('Prompt for the model')).toHaveValue(/Draft a launch gate/);
  await architect
    .getByLabel('Paste its reply')
    .fill(
      '**Gate:** Backups restore\nVerification: Tested.\nIt is met: yes\nIt is a hard gate: no',
    );
  await press(architect, 'Save for the next review');
  await expect(architect.getByRole('row', { name: /Backups restore/ })).toContainText(
    'met, tested',
  );
});

test('a challenge is checked before it is sent, and then shows everywhere', async ({
  browser,
  request,
}) => {
  const member = await signIn(browser, site, 'member');
  await member.goto('/console/status');
  await member.getByRole('link', { name: 'Overall status' }).click();
  await member.getByText('Challenge this entry').click();
  await member.getByLabel('Why is it wrong?').fill('Three gates remain.');
  await press(member, 'Challenge it');
  await expect(member.getByRole('group', { name: 'Check your answers' })).toContainText(
    'Three gates remain.',
  );
  await expectAccessible(member);
  const status = async () => (await request.get(`${site.url}/status.json`)).json();
  expect((await status()).underReview).toBe(false);
  await press(member, 'Change answers');
  await expect(member.getByLabel('Why is it wrong?')).toHaveValue('Three gates remain.');
  await press(member, 'Challenge it');
  await press(member, 'Confirm');

  await expect(member.locator('.marker > summary')).toContainText('In trial · under review');
  expect((await status()).underReview).toBe(true);
  expect(await (await request.get(`${site.url}/status/badge.svg`)).text()).toContain(
    'In trial · under review',
  );
});

test('a form that asks for confirmation still does so without a script', async ({ browser }) => {
  const signedIn = await signIn(browser, site, 'clerk');
  const clerk = await withoutScript(browser, {
    baseURL: new URL(signedIn.url()).origin,
    storageState: await signedIn.context().storageState(),
  });
  await clerk.goto('/console/errata');
  const report = clerk.getByRole('listitem').filter({ hasText: 'resolved and mended' });
  await report.getByText('Dismiss', { exact: true }).click();
  await expect(report.getByText('This deletes the report for good.')).toBeVisible();
  await press(report, 'Confirm');
  await expect(clerk.getByRole('heading', { name: 'Reports to screen' })).toBeVisible();
  await expect(report).toHaveCount(0);
});

test('on a phone the marker opens without a script, and covers nothing', async ({ browser }) => {
  const page = await withoutScript(browser, { viewport: { width: 375, height: 700 } });
  await page.goto('/errata');
  await page.locator('.marker > summary').click();
  const panel = await page.locator('.marker .status-panel').boundingBox();
  const below = await page.getByRole('navigation', { name: 'Site' }).boundingBox();
  expect(panel.y + panel.height).toBeLessThanOrEqual(below.y);
});

test('only the panel lets another site frame it', async ({ request }) => {
  const policy = async (path) =>
    (await request.get(site.url + path)).headers()['content-security-policy'];
  expect(await policy('/status')).toContain("frame-ancestors 'none'");
  expect(await policy('/status/embed')).toMatch(/^default-src 'none'(?!.*frame-ancestors)/);
});
