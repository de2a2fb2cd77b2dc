import { expect, test } from '@playwright/test';
import { claim, expectAccessible, invite, signIn } from '../support/browser';
import { startSite } from '../support/server';

let site, architect, helper;
test.describe.configure({ mode: 'serial' });
test.beforeAll(async ({ browser }) => {
  site = await startSite('--example');
  architect = await signIn(browser, site, 'architect');
  const link = await invite(architect, { handle: 'ines', name: 'Ines Varga', roles: ['member'] });
  helper = await claim(browser, link);
});
test.afterAll(() => site.stop());

async function send(page, button) {
  await page.getByRole('button', { name: button, exact: true }).click();
  const confirm = page.getByRole('button', { name: 'Confirm' });
  await confirm.click();
  await expect(confirm).toBeHidden();
}

const unfold = (page, summary) => page.locator('summary', { hasText: summary }).first().click();
const section = (page, name) =>
  page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name, exact: true });

async function follow(page, task) {
  await page.goto('/console');
  await page.getByRole('link', { name: task }).click();
}

test('an office is made, claimed, decided in and released', async () => {
  await architect.goto('/console/offices');
  await unfold(architect, 'Make an office');
  await architect.getByLabel('Title').fill('Deputy');
  await architect.getByLabel('What its holder may decide').fill('Routine matters.');
  await send(architect, 'Make the office');
  await unfold(architect, 'Offer a seat');
  await architect.getByLabel('Offered to').selectOption({ label: 'Ines Varga' });
  await send(architect, 'Offer it');
  await expect(architect.getByText('Ines Varga is offered a seat')).toBeVisible();

  await follow(helper, /waiting to be claimed/);
  await send(helper, 'Claim the seat');
  await unfold(helper, 'Log a decision');
  await helper.getByLabel('What was decided').fill('The task is split in two.');
  await send(helper, 'Log it');
  await expect(helper.getByText('Not verified yet')).toBeVisible();
  await expectAccessible(helper);

  await follow(architect, /waiting to be verified/);
  await architect.getByLabel('It is accurate').check();
  await send(architect, 'Record the check');
  await expect(architect.getByText('None waits to be verified')).toBeVisible();

  await unfold(helper, 'Release the seat');
  await helper.getByLabel('Handoff note').fill('Nothing is open.');
  await send(helper, 'Close the tenure');
  await expect(helper.getByText('it is vacant')).toBeVisible();
  await helper.goto('/offices');
  await expect(helper.getByRole('row', { name: /Ines Varga Deputy.*Released/ })).toBeVisible();
  await expectAccessible(helper);
});

test('a grantee works in the console until the last use is spent', async () => {
  await architect.goto('/console/grants/new');
  await architect.getByLabel('Holder', { exact: true }).selectOption({ label: 'Ines Varga' });
  for (const scope of await architect.locator('[name=scopes]').all()) await scope.check();
  const soon = new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 16);
  await architect.getByLabel('Expiry').fill(soon);
  await architect.getByLabel('Number of uses').fill('2');
  await architect.getByLabel('Purpose').fill('To stand in for the clerk.');
  await expectAccessible(architect);
  await send(architect, 'Issue the grant');
  await expect(architect.getByText('0 of 2')).toBeVisible();

  await follow(helper, /is yours to use/);
  await section(helper, 'Documents').click();
  await helper
    .getByRole('link', { name: /^Draft edition/ })
    .first()
    .click();
  await expect(helper.getByRole('button', { name: 'Save the draft' })).toBeVisible();
  await section(helper, 'Errata').click();
  await expect(helper.getByRole('heading', { name: 'Published' })).toBeVisible();
  await expect(helper.getByText('Reports to screen')).toHaveCount(0);
  await helper.getByRole('link', { name: 'Draft an erratum' }).click();
  await expect(helper.locator('[name=wrong]')).toBeVisible();

  for (let use = 0; use < 2; use++) {
    await section(helper, 'Status').click();
    await helper.getByRole('link', { name: 'Renew the overall status' }).click();
    await helper.getByRole('button', { name: 'Save for the next review' }).click();
    await expect(helper.getByRole('heading', { name: 'Status', exact: true })).toBeVisible();
  }
  await helper.goto('/console/errata');
  await expect(helper.getByRole('listitem').filter({ hasText: /used up.*2 of 2/i })).toBeVisible();
  await expect(section(helper, 'Errata')).toHaveCount(0);
});

test('a successor steps in, keeps a record back unread, and is stood down', async () => {
  await architect.goto('/console/offices');
  await unfold(architect, 'Name a successor');
  await architect.getByLabel('Successor', { exact: true }).selectOption({ label: 'Ines Varga' });
  await send(architect, 'Name them');
  await expect(architect.getByText('Ines Varga may step in')).toBeVisible();

  await helper.goto('/console/offices');
  await send(helper, 'Step in for the architect');
  await expect(helper.getByRole('heading', { name: /^Continuity grant/ })).toBeVisible();
  await section(helper, 'Withdrawals').click();
  await expect(helper.getByRole('heading', { name: 'Find words in the record' })).toBeVisible();
  await helper.goto('/console/restricted/4');
  await expect(helper.getByText('Open the details')).toHaveCount(0);
  await unfold(helper, 'Keep it restricted for longer');
  await helper.getByLabel('Why it cannot be released yet').fill('The architect is away.');
  await send(helper, 'Extend it');

  await follow(architect, /A successor has stepped in/);
  await expect(architect.getByText('restricted.extend')).toBeVisible();
  await unfold(architect, 'End it');
  await send(architect, 'End it now');
  await expect(architect.getByText('Revoked by')).toBeVisible();
  await helper.goto('/console/restricted');
  await expect(helper.getByRole('heading', { name: /withheld/ })).toBeVisible();
});

test('a stage is reversed, and the next is drafted', async () => {
  await architect.goto('/console/handover/2');
  await unfold(architect, 'Reverse it');
  await architect.getByLabel('Why it is reversed').fill('A member asked.');
  await send(architect, 'Reverse the stage');
  await architect.getByRole('link', { name: 'Grant 3' }).click();
  await expect(architect.getByText('Stop not verified')).toBeVisible();

  await architect.goto('/console/handover/new');
  for (const name of ['title', 'criteria', 'transferred', 'retained', 'reversal'])
    await architect.locator(`[name=${name}]`).fill(`Its ${name}`);
  await architect.getByRole('button', { name: 'Put it to the next review' }).click();
  await expect(architect.getByRole('heading', { name: 'Stage 3: Its title' })).toBeVisible();
  await expectAccessible(architect);
});

test('the architect hands their office to another person', async () => {
  await architect.goto('/console/offices/architect');
  await unfold(architect, 'Hand your office');
  await architect.getByLabel('The next architect').selectOption({ label: 'Ines Varga' });
  await architect.getByLabel('Your handoff note').fill('One release is overdue.');
  await send(architect, 'Offer them your seat');
  await expect(architect.getByText('is offered the seat of Imogen Hale')).toBeVisible();

  await follow(helper, /waiting to be claimed/);
  await send(helper, 'Claim the seat');
  await expect(section(helper, 'People')).toBeVisible();
  await architect.goto('/console/people');
  await expect(architect.getByRole('heading', { name: /withheld/ })).toBeVisible();
});
