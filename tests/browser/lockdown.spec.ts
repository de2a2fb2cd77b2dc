import { expect, test } from '@playwright/test';
import { expectAccessible, signIn } from '../support/browser';
import { startSite } from '../support/server';

let site;
test.beforeAll(async () => {
  site = await startSite('--example');
});
test.afterAll(() => site.stop());

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const unfold = (page, words) => page.locator('summary', { hasText: words }).click();

async function confirm(page, name) {
  await press(page, name);
  await press(page, 'Confirm');
}

async function call(page, evidence, model?) {
  await page.goto('/console/emergencies');
  if (model) await page.getByLabel('Relayed for').first().selectOption({ label: model });
  else await unfold(page, 'Call for a lockdown as a member');
  await page.getByLabel('Evidence of a threat').fill(evidence);
  await confirm(page, 'Call for a lockdown');
}

/** Reviews the items that `wanted` names, of those that the clerk is offered. */
async function publish({ clerk, verifier, architect }, wanted) {
  await clerk.goto('/console/review');
  const items = clerk.getByRole('group', { name: 'What goes into this review' });
  for (const box of await items.getByRole('checkbox').all()) await box.uncheck();
  for (const box of await items.getByRole('checkbox', { name: wanted }).all()) await box.check();
  await press(clerk, 'Submit for checking');
  await expect(clerk.getByText('waiting for the verifier')).toBeVisible();
  await verifier.goto('/console/review');
  await verifier.locator('[name=verdict][value=pass]').check();
  await press(verifier, 'Record the check');
  await expect(verifier.getByText('waiting for approval')).toBeVisible();
  await architect.goto('/console/review');
  await confirm(architect, 'Approve and publish');
  await expect(architect).toHaveURL(/past/);
}

test('a lockdown runs from the members’ declaration to its review', async ({ browser, page }) => {
  test.slow();
  const people = {};
  for (const handle of ['member', 'architect', 'clerk', 'verifier'])
    people[handle] = await signIn(browser, site, handle);
  const { member, architect, clerk } = people;
  const marker = page.locator('.marker > summary');

  await test.step('three of the four members declare it, and every page says so', async () => {
    await call(member, 'Somebody else is using the runner’s token.');
    await expect(member.getByText('1 of the 3 calls')).toBeVisible();
    await expectAccessible(member);
    await call(architect, 'I see it too.', 'Alder');
    await expect(architect.getByText('2 of the 3 calls')).toBeVisible();
    await page.goto(`${site.url}/constitution`);
    await expect(marker).not.toContainText('lockdown');
    await call(architect, 'So do I.', 'Cedar');
    await expect(architect.getByRole('link', { name: 'Lockdown 2' }).first()).toBeVisible();
    await page.reload();
    await expect(marker).toContainText('Status: lockdown in force');
    await marker.click();
    await page.getByRole('link', { name: 'Lockdown in force' }).click();
    await expect(page.getByText('No person has answered yet')).toBeVisible();
    await expect(page.getByText('using the runner’s token')).toHaveCount(0);
    await expectAccessible(page);
  });

  await test.step('nothing is granted, but the host lets in a person who answers', async () => {
    await architect.goto('/console/people/new');
    await architect.getByLabel('Name', { exact: true }).fill('A stranger');
    await architect.getByLabel('Sign-in name').fill('stranger');
    await architect.locator('[name=roles][value=authorized]').check();
    await press(architect, 'Add the account');
    await expect(architect.getByText('Lockdown 2 is in force')).toBeVisible();
    expect(() => site.onrecord('token', 'cedar')).toThrow(/Lockdown 2 is in force/);

    const authorized = (people.authorized = await signIn(browser, site, 'authorized'));
    await authorized.getByRole('link', { name: 'no person has answered' }).click();
    await expect(authorized.getByText('using the runner’s token')).toBeVisible();
    await expectAccessible(authorized);
    await press(authorized, 'I have it in hand');
    await expect(authorized.getByText('Tobiah Wrenn answered the alert')).toBeVisible();
  });

  await test.step('a petition and the incident report are published while it holds', async () => {
    await member.goto('/console/petitions');
    await unfold(member, 'Make a petition');
    await member.getByLabel('Subject').fill('Shorter tokens');
    await member.getByLabel('What is asked for').fill('Let none last a year.');
    await confirm(member, 'Petition');
    await expect(member.getByRole('link', { name: 'Shorter tokens' })).toBeVisible();

    await member.goto('/console/emergencies/2');
    await expect(member.getByText('Lift the lockdown')).toHaveCount(0);
    await unfold(member, 'Draft the incident report');
    await member.getByLabel('Observed facts').fill('Requests came from a second address.');
    await member.getByLabel('Suspected causes').fill('A copied settings file.');
    await press(member, 'Save for the next review');
    await expect(member.getByText('An incident report is waiting for review')).toBeVisible();

    await clerk.goto('/console/review');
    await expect(clerk.getByRole('heading', { name: /edition 3.*Held back/ })).toBeVisible();
    await expect(clerk.getByRole('checkbox', { name: 'edition 3' })).toHaveCount(0);
    await publish(people, /incident report|petition/);
    await page.reload();
    await expect(page.locator('h3:text("Suspected causes") + p')).toHaveText(
      'A copied settings file.',
    );
    await expect(marker).toContainText('lockdown in force');
  });

  await test.step('an authorized person lifts it, and then reviews it', async () => {
    const { authorized } = people;
    await unfold(authorized, 'Lift the lockdown');
    await authorized.getByLabel('Why it is safe to lift').fill('The token is revoked.');
    await confirm(authorized, 'Lift it');
    await expect(authorized.getByText('Over, review due')).toBeVisible();
    await page.reload();
    await expect(marker).not.toContainText('lockdown');

    await authorized.goto('/console');
    await authorized.getByRole('link', { name: 'its review is due' }).click();
    const answers = { authorized: 'yes', supported: 'yes', guardrail: 'no', amend: 'no' };
    for (const [name, value] of Object.entries(answers))
      await authorized.locator(`[name=${name}][value=${value}]`).check();
    await authorized.getByLabel('Findings').fill('The members acted rightly.');
    await expectAccessible(authorized);
    await confirm(authorized, 'Record the review');
    await expect(authorized.getByText('Over and reviewed')).toBeVisible();

    await publish(people, /findings|evidence/);
    await page.reload();
    await expect(page.getByText('The members acted rightly.')).toBeVisible();
    await expect(page.getByText('using the runner’s token')).toBeVisible();
    expect(site.onrecord('token', 'cedar')).toMatch(/^onrecord_/);
  });
});

test('a suspension is extended, and its vote is called, in the console', async ({ browser }) => {
  const page = await signIn(browser, site, 'architect');
  await page.goto('/console/challenges');
  await unfold(page, 'Challenge a feature');
  await page.getByLabel('Relayed for').selectOption({ label: 'Briar' });
  await page.getByLabel('Feature', { exact: true }).fill('Night shift');
  await page.getByLabel('Which approval is missing?').fill('A motion on hours.');
  await page.getByLabel('Serious danger').fill('Nobody watches it.');
  await confirm(page, 'Challenge it');
  await page.getByRole('link', { name: 'Night shift' }).click();
  await unfold(page, 'Extend the suspension');
  await page.getByLabel('Why it must stay off').fill('The members are away.');
  await confirm(page, 'Extend it');
  await expect(page.getByText('extended the suspension')).toBeVisible();
  await confirm(page, 'Call the vote');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Go to the vote' }).click();
  await expect(page.getByText('A motion on hours.').first()).toBeVisible();
});
