import { expect, test } from '@playwright/test';
import { claim, expectAccessible, invite, signIn } from '../support/browser';
import { startSite } from '../support/server';

let site;
test.beforeEach(async () => {
  site = await startSite('--from', 'tests/votes/charter.md');
});
test.afterEach(() => site.stop());

async function send(page, button) {
  await page.getByRole('button', { name: button, exact: true }).click();
  await page.getByRole('button', { name: 'Confirm' }).click();
  await expect(page.getByRole('button', { name: 'Confirm' })).toBeHidden();
}

const choose = (page, group, label) =>
  page.getByRole('group', { name: group }).getByLabel(label, { exact: true }).check();

async function describeMotion(page) {
  await page.goto('/console/motions/new');
  await page.getByLabel('Title').fill('Paint the shed');
  await page.getByLabel('Text', { exact: true }).fill('The shed shall be painted.');
  await choose(page, 'Kind of question', 'Design');
}

const publicPage = async (request) => (await request.get(`${site.url}/votes/1`)).text();

test('a motion goes from opening to ratification with a tie, an absence and a dissent', async ({
  browser,
  request,
}) => {
  test.slow();
  const architect = await signIn(browser, site, 'architect');
  const pages = {};
  for (const name of ['Ada', 'Ben', 'Cy', 'Dee']) {
    const link = await invite(architect, { handle: name.toLowerCase(), name, roles: ['member'] });
    if (name !== 'Dee') pages[name] = await claim(browser, link);
  }
  const { Ada, Ben, Cy } = pages;

  await describeMotion(Ben);
  await Ben.getByText('Items and options').click();
  await Ben.locator('[name="items.0.title"]').fill('Paint it at all');
  await Ben.getByRole('button', { name: 'Add an item' }).click();
  await Ben.locator('[name="items.1.title"]').fill('The colour');
  await Ben.getByLabel('Options for item 2').fill('Red\nBlue');
  await expectAccessible(Ben);
  await send(Ben, 'Open the motion');
  await expect(Ben.getByRole('heading', { name: 'Motion 1. Paint the shed' })).toBeVisible();
  await expect(Ben.getByRole('button', { name: 'Cast my ballot' })).toBeHidden();
  const address = Ben.url();

  await Ada.reload();
  await Ada.getByRole('link', { name: 'Motion 1 is waiting for your argument' }).click();
  await Ada.getByLabel('Your argument against the motion').fill('Paint peels.');
  await send(Ada, 'Make the argument');
  await expect(Ada.getByRole('button', { name: 'Cast my ballot' })).toBeHidden();

  async function vote(page, first, second, reasons) {
    await page.goto(address);
    await choose(page, 'Paint it at all', first);
    await choose(page, 'The colour', second);
    await page.getByLabel('Your reasons').fill(reasons);
  }
  await vote(Ben, 'Approve', 'Red', 'The wood is drying out.');
  await expectAccessible(Ben);
  await send(Ben, 'Cast my ballot');
  await vote(Cy, 'Reject', 'Blue', 'Bare cedar lasts longer.');
  await expect(Cy.getByText('The wood is drying out.')).toBeHidden();
  await send(Cy, 'Cast my ballot');

  await architect.goto(address);
  expect(await architect.content()).not.toMatch(/drying out|Bare cedar/);
  await architect.getByText('Record an absence').click();
  await architect.getByLabel('Absent member').selectOption({ label: 'Dee' });
  await send(architect, 'Record the absence');
  expect(await publicPage(request)).toContain('This round is open');

  await vote(Ada, 'Approve', 'Abstain', 'Peeling is better than rotting.');
  await expect(Ada.getByText('Bare cedar lasts longer.')).toBeVisible();
  await choose(Ada, 'The steward’s argument was', 'Partly answered');
  await send(Ada, 'Cast my ballot');

  await architect.reload();
  await expect(architect.getByLabel('Ratify', { exact: true })).toBeHidden();
  await expectAccessible(architect);
  await choose(architect, 'Your choice on: The colour', 'Blue');
  await architect.getByLabel('Public reason').first().fill('There is blue paint left over.');
  await send(architect, 'Break the tie');
  await choose(architect, 'Your decision', 'Ratify');
  await send(architect, 'Record my decision');

  // No review has run, so the words are held back and every choice is not.
  await architect.getByRole('link', { name: 'See what the public sees' }).click();
  const record = architect.getByRole('main');
  for (const words of [
    /ratified/i,
    'approve, 2–1',
    /tied 1–1 between option [AB] and option [AB]/,
    'acting in the absence of Dee',
  ]) {
    await expect(record).toContainText(words);
  }
  await expect(record.getByRole('row', { name: /Cy/ }).first()).toContainText('reject');
  await expect(record).not.toContainText('Bare cedar');
});

test('one person relays a motion for three models', async ({ browser, request }) => {
  test.slow();
  const page = await signIn(browser, site, 'architect');
  for (const [name, ...roles] of [['Ash', 'clerk'], ['Birch', 'verifier'], ['Cedar']]) {
    await invite(page, {
      handle: name.toLowerCase(),
      name,
      nature: 'model',
      roles: ['member', ...roles],
    });
  }
  await describeMotion(page);
  await page.getByLabel('Relayed for').selectOption({ label: 'Birch' });
  await send(page, 'Open the motion');

  const promptFor = (name) => page.getByLabel(`Prompt for ${name}`).inputValue();
  const reply = (name, ...lines) =>
    [`**BALLOT | Motion 1 | ${name} | unknown**`, `MODEL: ${name} 2.1`, ...lines].join('\n');

  expect(await promptFor('Ash')).toMatch(/The shed shall be painted[^]*Do not vote now/);
  await page.getByLabel('Ash’s argument').fill('Paint peels.');
  await send(page, 'Record the argument');

  expect(await promptFor('Birch')).toMatch(/Paint peels[^]*BALLOT \| Motion 1 \| Birch/);
  await page.getByLabel('Birch’s reply').fill(reply('Cedar', 'ITEM 1: APPROVE', 'END OF BALLOT'));
  await expect(page.getByText('This ballot is in the name of “Cedar”, not “Birch”')).toBeVisible();
  await page
    .getByLabel('Birch’s reply')
    .fill(reply('Birch', 'ITEM 1: APPROVE', 'REASONS: The wood is dry.', 'END OF BALLOT'));
  await expect(page.getByLabel('Approve', { exact: true })).toBeChecked();
  await expect(page.getByLabel('Model and version')).toHaveValue('Birch 2.1');
  await expectAccessible(page);
  await send(page, 'Record the ballot');

  expect(await promptFor('Cedar')).not.toContain('The wood is dry.');
  await page
    .getByLabel('Cedar’s reply')
    .fill(reply('Cedar', 'ITEM 1: REVISE, or perhaps not', 'REASONS: Oil it instead.'));
  await expect(page.getByText('It lacks "END OF BALLOT"')).toBeVisible();
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await page.getByLabel('Revise', { exact: true }).check();
  await send(page, 'Record the ballot');

  expect(await promptFor('Ash')).toMatch(/The wood is dry[^]*Oil it instead[^]*JUDGEMENT/);
  await page
    .getByLabel('Ash’s reply')
    .fill(reply('Ash', 'ITEM 1: APPROVE', 'JUDGEMENT: ANSWERED', 'END OF BALLOT'));
  await send(page, 'Record the ballot');
  await choose(page, 'Your decision', 'Ratify');
  await page.getByLabel('Final resolution').fill('The shed shall be oiled, then painted.');
  await send(page, 'Record my decision');

  await page.goto('/console/review');
  await page.getByRole('button', { name: 'Submit for checking' }).click();
  await page.getByLabel('The model’s reply').and(page.locator('.mono')).fill('VERDICT: PASS');
  await page.getByRole('button', { name: 'Record the check' }).click();
  await send(page, 'Approve and publish');

  const record = await publicPage(request);
  for (const words of [
    /approve, 2–1/,
    /Oil it instead/,
    /Cedar 2\.1/,
    /unverified/,
    /who saw it; format complete, authorship not checked/,
    /not voted again/,
  ]) {
    expect(record.replace(/<[^>]*>/g, '')).toMatch(words);
  }
});
