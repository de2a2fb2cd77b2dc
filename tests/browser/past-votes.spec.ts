import { expect, test } from '@playwright/test';
import { expectAccessible, signIn } from '../support/browser';
import { startSite } from '../support/server';

let site;
test.beforeAll(async () => (site = await startSite('--example')));
test.afterAll(() => site.stop());

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('a file is previewed, its question answered, and imported once', async ({ browser }) => {
  const page = await signIn(browser, site, 'architect');
  const buffer = Buffer.from(
    '\uFEFFHall committee\r\nName;Vote\r\nAna;Aye\r\nBen;Paired\r\nCy;Aye\r\n',
  );
  const choose = () =>
    page.getByLabel('File').setInputFiles({ name: 'hall.csv', mimeType: 'text/csv', buffer });
  await page.goto('/console/import');
  await choose();
  await press(page, 'Preview');
  await expect(page.getByRole('button', { name: 'Import these votes' })).toHaveCount(0);
  await page.getByLabel('What vote is "Paired"').selectOption({ label: 'absent' });
  await expectAccessible(page);
  await press(page, 'Preview with these answers');
  await expect(page.getByRole('cell', { name: 'approve, 2–0' })).toBeVisible();
  await press(page, 'Import these votes');
  await expect(page.getByText('Their texts wait for the next review')).toBeVisible();

  await choose();
  await press(page, 'Preview');
  await expect(page.getByRole('cell', { name: 'on the record already' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Import these votes' })).toHaveCount(0);
});

test('a past motion is recorded with a stated tally and no text', async ({ browser }) => {
  const page = await signIn(browser, site, 'architect');
  await page.goto('/console/import/past');
  await page.getByLabel('Number').fill('77');
  await page.getByLabel(/^Stated tally/).fill('2-1');
  await page.getByLabel(/^Its first figure/).selectOption('revise');
  await expectAccessible(page);
  await press(page, 'Record it');
  await press(page, 'Confirm');
  await expect(page.getByText('The motion is recorded')).toBeVisible();
  await page.goto('/votes/77');
  await expect(page.getByText('revise, 2–1 (as stated)')).toBeVisible();
  await expect(page.getByText('Text not received')).toBeVisible();
});

test("a model's health scores are relayed, sealed, and recomputed at the close", async ({
  browser,
}) => {
  const page = await signIn(browser, site, 'architect');
  await page.goto('/console/health');
  const relay = page.getByRole('region', { name: 'Relay for Cedar' });
  await expect(relay.getByLabel('Prompt for Cedar')).toHaveValue(/H = 0.25 T/);
  const typed = { '(T)': '0.9', '(V)': '0,8', '(P)': '0.7', '(S)': '1', 'as reported': '0.9' };
  for (const [label, score] of Object.entries(typed)) await relay.getByLabel(label).fill(score);
  await expectAccessible(page);
  await press(relay, 'Relay these scores');
  await press(relay, 'Confirm');
  const row = page.getByRole('row', { name: /Cedar/ });
  await expect(row).toContainText('Sealed');
  await press(page, 'Close the round');
  await press(page, 'Confirm');
  await expect(row).toContainText(/0\.865 reported as 0\.9\s*P 0\.7/);
});
