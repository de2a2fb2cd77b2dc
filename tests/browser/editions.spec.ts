import { expect, test } from '@playwright/test';
import { claim, expectAccessible, invite, signIn } from '../support/browser';
import { crawl } from '../support/crawl';
import { startSite } from '../support/server';
import { hasShared, REAL_RECORD, sharedPath } from '../support/shared';

test.skip(!hasShared, 'The real record is absent.');

const OLD_TERM = 'six months, then a new election.';
const NEW_TERM = 'nine months, then a new election.';
const [NAME, SUM] = ['Perpetua Vandersloot', '$7,431'];
const NOTE = `${NEW_TERM} The seal is kept by ${NAME}, for ${SUM} a year.`;
// It stands in headings of the real record, and so in anchors and the contents too.
const PUBLIC_WORDS = "Einstein's Lab";
const FINDINGS = [
  'The changelog line does not name the clause.',
  `Is the city of ${NAME} given anywhere?`,
];
const HIDDEN = /perpetua|vandersloot|7,431|einstein\W{0,2}(?:x27;|39;|apos;)?s\Wlab/i;

let site;
test.beforeEach(async () => {
  test.slow();
  site = await startSite('--from', sharedPath(REAL_RECORD));
});
test.afterEach(() => site.stop());

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name, exact: true }).first().click();
const see = (page, text) => expect(page.getByText(text).first()).toBeVisible();

async function confirm(page, button) {
  await press(page, button);
  await press(page, 'Confirm');
  await expect(page.getByRole('button', { name: 'Confirm' })).toBeHidden();
}

async function ratifyLongerTerm(page) {
  await invite(page, { handle: 'cedar', name: 'Cedar', nature: 'model', roles: ['member'] });
  await page.goto('/console/motions/new');
  await page.getByLabel('Title').fill('A longer term');
  await page.getByLabel('Text', { exact: true }).fill('The term in Article 20 §7 is nine months.');
  await page.getByLabel('Governance', { exact: true }).check();
  await confirm(page, 'Open the motion');
  await page.getByLabel('Cedar’s reply').fill('MODEL: Cedar 2\nITEM 1: APPROVE\nEND OF BALLOT');
  await confirm(page, 'Record the ballot');
  await page.getByLabel('Ratify', { exact: true }).check();
  await confirm(page, 'Record my decision');
}

/** Waits until the editor answers, since a selection or a paste made before that would be lost. */
async function editorReady(page) {
  await expect(async () => {
    await press(page, 'Redact the selected words');
    await expect(page.getByText('Select some words')).toBeVisible({ timeout: 1000 });
  }).toPass();
}

async function dispute(page) {
  await page.getByText('Dispute this finding').last().click();
  await page.getByLabel('Why the finding is wrong').last().fill('No city is given.');
  await page.getByRole('button', { name: 'Send the dispute to the architect' }).last().click();
  await see(page, 'The architect rules on each disputed finding first.');
}

async function overrule(page) {
  await page.getByLabel('Overrule it').check();
  await page.getByLabel('Reason for the ruling').fill('The clerk is right.');
  await press(page, 'Record the ruling');
  await expect(page.getByLabel('Overrule it')).toBeHidden();
}

async function mendChangelog(page) {
  await page
    .getByRole('listitem')
    .filter({ hasText: 'edition 2' })
    .getByRole('link', { name: 'Edit it' })
    .click();
  await editorReady(page);
  await page.getByLabel('Changelog line').fill('Article 20 §7: the term is nine months.');
  await press(page, 'Save the draft');
  await expect(page).toHaveURL(/review$/);
}

async function submit(page) {
  await press(page, 'Submit for checking');
  await expect(page.getByRole('button', { name: 'Submit for checking' })).toBeHidden();
}

async function approve(page, originals) {
  await see(page, 'The architect has yet to approve');
  await press(page, 'Log my view and open the originals');
  await expect(page.locator('mark')).toHaveText(originals);
  await expectAccessible(page);
  for (const box of await page.getByLabel(/^Approve redaction/).all()) await box.check();
  await press(page, 'Approve the ticked redactions');
  await confirm(page, 'Approve and publish');
  await expect(page).toHaveURL(/review\/past/);
}

async function proposeRemoval(page) {
  await follow(page, 'Withdrawals');
  await page.getByLabel('Words to take out').fill(PUBLIC_WORDS);
  await press(page, 'Find them');
  await see(page, 'Constitution, edition 1');
  await page.getByLabel('Category').selectOption('others');
  await page.getByLabel('Reason for the removal').fill('The name is somebody else’s.');
  await expectAccessible(page);
  await press(page, 'Propose their removal');
  await see(page, 'Removal of 1 passage');
}

const get = (path) => fetch(site.url + path, { redirect: 'manual' });
const read = async (path) => (await get(path)).text();
const WARMED = [
  '/constitution',
  '/constitution.md',
  '/constitution/v/1',
  '/constitution/v/1.md',
  '/search?q=einstein',
];

/** Also puts these pages into the cache, from which the words must then go. */
async function expectAmended() {
  for (const path of WARMED) expect(await read(path), path).toMatch(/einstein/i);
  expect(await read('/constitution.md')).toContain(
    `${NEW_TERM} The seal is kept by [redacted: private information about others], for [redacted: financial] a year.`,
  );
  expect(await read('/constitution.md')).toMatch(/\n- \*\*Motion \d+\. A longer term\*\*/);
  expect(await read('/constitution/compare/1...2')).toContain('<del>six</del> <ins>nine</ins>');
  expect(await read('/feed.xml')).toContain('the term is nine months');
}

async function expectNoLeak() {
  const starts = [
    '/',
    '/llms.txt',
    '/feed.xml',
    '/status.json',
    '/log/bodies/0',
    '/withdrawals',
    '/api/v1/withdrawals',
  ];
  const searches = ['einst', 'perpet', 'seal'].map((word) => `/search?q=${word}`);
  const pages = await crawl(get, [
    ...starts,
    ...searches,
    ...WARMED,
    '/constitution/compare/1...2',
  ]);
  expect(pages.size).toBeGreaterThan(50);
  expect(
    [...pages].filter(([path, { text }]) => HIDDEN.test(path + text)).map(([path]) => path),
  ).toEqual([]);
  for (const path of [...starts, ...WARMED]) expect(pages.get(path).status, path).toBe(200);
  expect(pages.get('/constitution/v/1.md').text).toContain(OLD_TERM);
  expect(pages.get('/withdrawals').text).toContain(
    'Constitution, edition 1; Constitution, edition 2',
  );
}

test('three people amend the real record, and then redact it after the fact', async ({
  browser,
}) => {
  const architect = await signIn(browser, site, 'architect');
  const join = async (role) =>
    claim(browser, await invite(architect, { handle: role, name: role, roles: [role] }));
  const [clerk, verifier] = [await join('clerk'), await join('verifier')];
  await ratifyLongerTerm(architect);

  await clerk.reload();
  await follow(clerk, '1 accepted motion has yet to be published');
  await editorReady(clerk);
  const text = clerk.getByLabel('Text', { exact: true });
  const select = (words) =>
    text.evaluate((box, words) => {
      const start = box.value.indexOf(words);
      box.focus();
      box.setSelectionRange(start, start + words.length);
    }, words);
  await select(OLD_TERM);
  await clerk.keyboard.insertText(NOTE);
  await select(NAME);
  await press(clerk, 'Redact the selected words');
  await clerk.getByLabel('Category of passage 1').selectOption('others');
  await clerk.getByLabel('Reason for passage 1').fill('She holds no office.');
  await clerk.getByText(/\d+ suggestions/).click();
  await press(clerk, `Redact ${SUM}`);
  await clerk.getByLabel('Reason for passage 2').fill('Her pay.');
  await clerk.getByLabel('Changelog line').fill('A longer term.');
  await press(clerk, 'Save the draft');
  await see(clerk, 'This changes ratified text: Article 20 §7 (reworded)');
  await expectAccessible(clerk);
  await clerk.getByLabel(/^Motion \d+\. A longer term/).check();
  await press(clerk, 'Save the draft');
  await submit(clerk);

  async function check(findings = []) {
    await verifier.goto('/console/review');
    await verifier.getByLabel(findings.length > 0 ? 'Send back' : 'Pass', { exact: true }).check();
    for (const [at, finding] of findings.entries()) {
      if (at > 0) await press(verifier, 'Add a finding');
      await verifier.getByLabel(`Finding ${at + 1}`).fill(finding);
    }
    await press(verifier, 'Record the check');
    await expect(verifier.getByRole('button', { name: 'Record the check' })).toBeHidden();
    await architect.goto('/console/review');
  }
  await verifier.goto('/console/review');
  await expect(verifier.locator('.redline-words del')).toHaveText(['six']);
  expect(await verifier.content()).not.toMatch(/Vandersloot|7,431/);
  await expectAccessible(verifier);
  await follow(verifier, 'Read it as the public will get it');
  await expect(verifier.locator('#article-20-7')).toContainText('The seal is kept by');
  await check(FINDINGS);

  await clerk.reload();
  await dispute(clerk);
  await architect.reload();
  await overrule(architect);
  await mendChangelog(clerk);
  await submit(clerk);
  await check();
  await approve(architect, [NAME, SUM]);
  await expectAmended();

  await proposeRemoval(clerk);
  await submit(clerk);
  await check();
  await approve(architect, [PUBLIC_WORDS]);
  await expectNoLeak();
  await architect.goto('/console/access-log');
  await expect(architect.getByRole('row', { name: /Approving the redaction/ })).toHaveCount(3);
});

test('one person does the same for model stewards, in under ten screens', async ({ browser }) => {
  const page = await signIn(browser, site, 'architect');
  await invite(page, { handle: 'ash', name: 'Ash', nature: 'model', roles: ['clerk'] });
  await invite(page, { handle: 'birch', name: 'Birch', nature: 'model', roles: ['verifier'] });
  await ratifyLongerTerm(page);

  const screens = [];
  page.on('framenavigated', () => {
    const { pathname } = new URL(page.url());
    if (screens.at(-1) !== pathname) screens.push(pathname);
  });
  await page.goto('/console');
  await follow(page, '1 accepted motion has yet to be published');
  await editorReady(page);
  expect(await page.getByLabel('Prompt for the clerk').inputValue()).toMatch(
    /is nine months[^]*six months, then/,
  );
  await page
    .getByLabel('The model’s reply')
    .fill(
      [
        '**SUMMARY:** A longer term.',
        `REPLACE: ${OLD_TERM}`,
        `WITH: ${NOTE}`,
        `REDACT: ${NAME} | private information about others | She holds no office.`,
        `REDACT: ${SUM} | financial | Her pay.`,
        'END OF DRAFT',
      ].join('\n'),
    );
  await press(page, 'Fill in the form from the reply');
  await expect(page.getByLabel('Reason for passage 2')).toHaveValue('Her pay.');
  await page.getByLabel(/^Motion \d+\. A longer term/).check();
  await expectAccessible(page);
  await press(page, 'Save the draft');
  await submit(page);

  async function check(findings = []) {
    const prompt = await page.getByLabel('Prompt for the verifier').inputValue();
    const lines = findings.map((finding) => `FINDING: ${finding}`);
    const verdict = `VERDICT: ${findings.length > 0 ? 'SEND BACK' : 'PASS'}`;
    const reply = [/^CHECK \|.*/m.exec(prompt)[0], verdict, ...lines, 'END OF CHECK'].join('\n');
    await page.getByRole('textbox', { name: 'The model’s reply', exact: true }).fill(reply);
    await press(page, 'Record the check');
    await expect(page.getByRole('button', { name: 'Record the check' })).toBeHidden();
    return prompt;
  }
  const prompt = await check(FINDINGS);
  expect(prompt).toContain('[-six -]{+nine +}');
  expect(prompt).not.toMatch(/Vandersloot|7,431/);
  await dispute(page);
  await overrule(page);
  await mendChangelog(page);
  await submit(page);
  await check();
  await approve(page, [NAME, SUM]);
  await expectAmended();

  await proposeRemoval(page);
  await submit(page);
  await check();
  await approve(page, [PUBLIC_WORDS]);
  expect(screens.length, screens.join(' ')).toBeLessThan(10);
  await expectNoLeak();
  expect(await read('/reviews/1')).toContain('Birch, relayed by');
});
