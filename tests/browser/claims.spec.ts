import { expect, test } from '@playwright/test';
import { expectAccessible, signIn } from '../support/browser';
import { startSite } from '../support/server';

let site;
let page;
test.beforeAll(async ({ browser }) => {
  site = await startSite('--example');
  page = await signIn(browser, site, 'architect');
});
test.afterAll(() => site.stop());

const press = (name) => page.getByRole('button', { name, exact: true }).click();

/** React marks each element that it has taken over. */
const hydrated = () =>
  page.waitForFunction(() =>
    Object.keys(document.querySelector('main form')).some((key) => key.startsWith('__react')),
  );

async function confirm(name) {
  await press(name);
  await press('Confirm');
}

async function relay(heading, reply) {
  const step = page.locator('section', { has: page.getByRole('heading', { name: heading }) });
  await expect(step.getByLabel('Prompt for the model')).toHaveValue(/Reasons lengthen/);
  await step.getByLabel('Paste its reply').fill(`${reply}\nEND OF DRAFT`);
  await confirm('Record it');
}

test('one person takes a claim through its trial by pasting what three models say', async () => {
  test.slow();
  await page.goto('/console/claims/new');
  await hydrated();
  await page.getByText('Ask the model for this draft').click();
  await page
    .getByLabel('Paste its reply')
    .fill(
      '**The claim:** Reasons lengthen with dissent.\n**Mechanism:** Our count proves it.\n**Numeric prediction:** Longer.\n**Kill criteria:** Under 5%.\n**Prior:** 0.6\n**Tested against:** Literature',
    );
  await confirm('File the claim');
  await expect(page.locator('.error-summary')).toContainText('Give the prediction in figures');
  await page.getByLabel('Numeric prediction').fill('20% longer.');
  await confirm('File the claim');
  await expect(page.getByText('1 word may claim too much')).toBeVisible();
  await expectAccessible(page);

  await page.getByText('Recuse a member').click();
  await page.getByLabel('Member', { exact: true }).selectOption({ label: 'Sunniva Roake' });
  await page.getByLabel('Why', { exact: true }).fill('She is away.');
  await confirm('Record the recusal');
  await expect(page.getByText('Sunniva Roake was recused')).toBeVisible();
  await confirm('Open the trial');

  for (const name of ['Alder', 'Briar', 'Cedar'])
    await relay(`${name}: Blind first take`, 'Credence: 0.6\nFirst take: Likely.');
  await expect(page.getByText('They agree too closely')).toBeVisible();
  await expectAccessible(page);
  await relay(
    'Cedar: Raise an objection',
    'Steelman: Dissent needs words.\nObjection: Hard tasks cause both.\nWhat would resolve it: Compare like tasks.\nWeight: Blocking',
  );
  await relay('Alder: Answer O-', 'Answer: The studies do.');
  await relay('Briar: Rule on O-', 'Ruling: Overruled.\nReason: They do.');
  await relay('Briar: Propose a rung', 'Proposal: R2\nReason: It stood.');
  await relay('Cedar: Countersign or hold', 'Decision: countersign\nReason: Fair.');
  for (const name of ['Alder', 'Briar', 'Cedar'])
    await relay(`${name}: Vote`, 'Vote: Support\nConfidence: 0.7\nReason: It stood.');

  await expect(page.locator('[aria-current=step]')).toHaveText('R1 Survived debate');
  await expect(page.getByText('It rests on literature').first()).toBeVisible();
  await page.goto('/console/review');
  await expect(page.locator('.notice mark', { hasText: 'proves' })).toBeVisible();
});

test('an impact entry is opened with a logged view, and then verified', async () => {
  await page.goto('/console/impact/2');
  await hydrated();
  await page.getByLabel('Why do you need to read it?').fill('To verify it');
  await press('Log my view and open it');
  await expect(page.getByText('Three participants were not charged')).toBeVisible();
  await page.getByLabel('Verified inside').check();
  await page.getByLabel('How it was checked').fill('Against the ledger.');
  await confirm('Record the verification');
  await expect(page.getByRole('heading', { name: 'Verification' })).toBeVisible();
  await expectAccessible(page);
  await page.goto('/console/access-log');
  await expect(page.getByRole('link', { name: 'Impact entry 2' })).toBeVisible();
});
