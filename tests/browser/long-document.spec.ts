import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { claim, expectAccessible, invite, signIn } from '../support/browser';
import { startSite } from '../support/server';

const article = (number) =>
  `## Article ${number}. ${number === 240 ? 'Lanterns' : 'Rooms'}\n\n` +
  `1. ${'The room is swept each day. '.repeat(8)}\n2. It is locked at night.\n\n`;

const folder = mkdtempSync(path.join(tmpdir(), 'onrecord-'));
let site;
test.beforeAll(async () => {
  const file = path.join(folder, 'handbook.md');
  const articles = Array.from({ length: 250 }, (_, at) => article(at + 1));
  writeFileSync(file, `# The Handbook\n\n${articles.join('')}`);
  site = await startSite('--from', file);
});
test.afterAll(async () => {
  await site.stop();
  rmSync(folder, { recursive: true });
});

test('a phone lays out only what is near, and a link still lands on its clause', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto(`${site.url}/constitution#article-200-2`);
  await expect(page.locator('#article-200-2')).toBeInViewport();
  const isLaidOut = (id) =>
    page.locator(id).evaluate((one) => one.checkVisibility({ contentVisibilityAuto: true }));
  expect([await isLaidOut('#article-200-2'), await isLaidOut('#article-20-2')]).toEqual([
    true,
    false,
  ]);
  await page.emulateMedia({ media: 'print' });
  expect(await isLaidOut('#article-20-2')).toBe(true);
});

test('a clerk narrows more clauses than a list can offer', async ({ browser }) => {
  const architect = await signIn(browser, site, 'architect');
  const clerk = await claim(
    browser,
    await invite(architect, { handle: 'clerk', name: 'Corin', roles: ['clerk'] }),
  );
  await clerk.goto('/console/errata/new');
  const [list, box] = [clerk.locator('[name=clause]'), clerk.getByLabel('Find a clause')];
  await expect(list).not.toContainText('Lanterns');
  await expect(async () => {
    await box.fill('');
    await box.fill('lantern');
    await expect(list.locator('option')).toHaveCount(2, { timeout: 2000 });
  }).toPass();
  await list.selectOption({ label: 'Article 240. Lanterns' });
  await box.fill('article 7');
  await expect(list).toContainText('Article 7. Rooms');
  await expect(list).not.toContainText('Article 70');
  await expect(list.locator('option:checked')).toHaveText('Article 240. Lanterns');
  await expectAccessible(clerk);

  await clerk.goto('/console/status/clauses');
  await clerk.getByRole('link', { name: 'Next page' }).click();
  await expect(clerk.getByLabel('Article 240. Lanterns')).toBeVisible();
  await clerk.getByLabel('Number or title').fill('240');
  await clerk.getByRole('button', { name: 'Find' }).click();
  await expect(clerk.locator('[name=clauses]')).toHaveCount(3);
});
