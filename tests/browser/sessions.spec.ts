import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { sessionRecord } from '../../content/example/session-record';
import { tiedSlugs } from '../../content/example/session-stories';
import { claim, expectAccessible, signIn } from '../support/browser';
import { startSite } from '../support/server';

let site, token, id, page;

async function submit(record) {
  const response = await fetch(`${site.url}/api/v1/sessions`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify(record),
  });
  expect(response.status).toBe(201);
  return response.json();
}

const press = (page, name) => page.getByRole('button', { name }).click();

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  site = await startSite('--example');
  token = site.onrecord('token', 'reporter');
});
test.afterAll(() => site.stop());

test('a newcomer claims their account by the reporter’s link, and decides a tie', async ({
  browser,
}) => {
  const answer = await submit({ ...tiedSlugs, id: 'new', participant: { ref: 'newcomer' } });
  id = answer.id;
  page = await claim(browser, answer.link);
  await page.getByRole('link', { name: 'Your decision is needed on 1 session' }).click();
  await page.getByRole('link', { name: tiedSlugs.title }).click();
  await expect(page.getByRole('heading', { name: 'No solution is recommended' })).toBeVisible();
  await expect(page.locator('pre .t-keyword').first()).toHaveText('import');
  await expectAccessible(page);

  await press(page, 'Record my decision');
  await press(page, 'Confirm');
  await expect(page.locator('.error-summary')).toContainText('This is needed.');
  await page.getByLabel('None of them').check();
  await page.getByLabel('Why?').fill('Neither handles apostrophes.');
  await press(page, 'Record my decision');
  await press(page, 'Confirm');
  await expect(page.getByText('No solution was taken. Neither handles')).toBeVisible();
});

test('another participant is answered as if it did not exist', async ({ browser }) => {
  const other = await signIn(browser, site, 'participant');
  const answerTo = async (path) => [
    (await other.goto(path)).status(),
    await other.getByRole('main').innerText(),
  ];
  const unknown = await answerTo(`/console/sessions/${'x'.repeat(16)}`);
  expect(unknown[0]).toBe(404);
  expect(await answerTo(`/console/sessions/${id}`)).toEqual(unknown);
  expect((await other.request.get(`/console/sessions/download?session=${id}`)).status()).toBe(404);
});

test('an authorized person opens it with a purpose, and its owner sees that', async ({
  browser,
}) => {
  const officer = await signIn(browser, site, 'authorized');
  await officer.goto('/console/sessions');
  await officer.getByRole('link', { name: id }).click();
  await expect(officer.getByLabel('Why do you need to read it?')).toBeVisible();
  expect(await officer.content()).not.toContain(tiedSlugs.title);
  await officer.getByLabel('Why do you need to read it?').fill('They asked for help');
  await press(officer, 'Log my view and open it');
  await expect(officer.getByRole('heading', { name: tiedSlugs.title })).toBeVisible();
  await expect(officer.locator('pre .t-keyword').first()).toBeVisible();
  await expectAccessible(officer);

  await page.reload();
  await expect(page.getByRole('cell', { name: 'Tobiah Wrenn' })).toBeVisible();
});

test('they search, opt in, download everything, and erase it', async () => {
  await Promise.all(
    Array.from({ length: 24 }, (_, at) => submit(sessionRecord(`t${at}`, 'newcomer'))),
  );
  await page.goto('/console/sessions');
  await page.getByLabel('Words').fill('greek');
  await press(page, 'Search');
  await expect(page.locator('.entries mark')).toHaveText(['Greek']);

  await page.getByRole('link', { name: 'Download, contribute or erase' }).click();
  await press(page, 'Start contributing');
  await expect(page.getByText('You are contributing.')).toBeVisible();
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download everything' }).click();
  const { parts } = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
  expect(parts.map(({ sessions }) => sessions.length)).toEqual([20, 5]);
  expect(JSON.stringify(parts)).toContain('Neither handles apostrophes.');

  await press(page, 'Erase all my data');
  await press(page, 'Confirm');
  await expect(page.getByText('Your data has been erased.')).toBeVisible();
  await page.goto(`/console/sessions/${id}`);
  await expect(page.getByText('Approves no. 1 and no. 2. Favorite: no. 2.')).toBeVisible();
  expect(await page.content()).not.toMatch(/Greek|apostrophes|recipe/);
});
