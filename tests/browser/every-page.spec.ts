import { expect, test } from '@playwright/test';
import { expectAccessible, signIn } from '../support/browser';
import { crawl } from '../support/crawl';
import { startSite } from '../support/server';
import { shapeOf } from '../support/shapes';

let site;
test.beforeAll(async () => (site = await startSite('--example')));
test.afterAll(() => site.stop());
test.setTimeout(900_000);

/** Follows links from `starts` to up to a dozen pages of each shape, and returns those that are HTML. */
async function pagesFrom(request, starts, follows) {
  async function get(path) {
    const response = await request.get(site.url + path, { maxRedirects: 0 });
    return new Response(await response.text(), {
      status: response.status(),
      headers: response.headers(),
    });
  }
  const shapes = new Map();
  function wanted(path) {
    const alike = (shapes.get(shapeOf(path)) ?? new Set()).add(path);
    shapes.set(shapeOf(path), alike);
    return follows(path) && alike.size <= 12;
  }
  const found = [...(await crawl(get, starts, wanted))];
  const astray = found.filter(
    ([, { status, headers }]) => status >= 400 || headers.location?.includes('withheld'),
  );
  expect.soft(astray.map(([path]) => path)).toEqual([]);
  return found.filter(
    ([, { status, headers }]) => status === 200 && headers['content-type'].startsWith('text/html'),
  );
}

const oneOfEach = (pages) =>
  new Map(pages.toReversed().map(([path]) => [shapeOf(path), path])).values();

async function look(page, path, looks) {
  const errors = [];
  const note = (message) => message.type() === 'error' && errors.push(message.text());
  page.on('console', note);
  await page.goto(site.url + path);
  for (const [width, colorScheme] of looks) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${path} at ${width}`)
      .toBeLessThanOrEqual(width);
  }
  page.off('console', note);
  expect.soft(errors, path).toEqual([]);
}

const PHONE_DARK = [375, 'dark'];
const DESK_LIGHT = [1280, 'light'];

test('every public page is labelled fictional, carries the marker, fits a phone and passes axe', async ({
  page,
  request,
}) => {
  const pages = await pagesFrom(
    request,
    ['/', '/api', '/search?q=ballot'],
    (path) => !path.startsWith('/console'),
  );
  expect
    .soft(
      pages
        .filter(([, { text }]) => !/fictional example[^]*status/i.test(text))
        .map(([path]) => path),
    )
    .toEqual([]);
  for (const path of oneOfEach(pages)) await look(page, path, [DESK_LIGHT, PHONE_DARK]);
});

test('every console page, for every role, fits a phone and passes axe', async ({ browser }) => {
  const seen = new Set();
  for (const handle of ['architect', 'clerk', 'verifier', 'member', 'participant']) {
    const page = await signIn(browser, site, handle);
    const pages = await pagesFrom(page.request, ['/console'], (path) =>
      path.startsWith('/console'),
    );
    for (const [path, { headers }] of pages)
      expect.soft(headers['cache-control'], path).toContain('no-store');
    for (const path of oneOfEach(pages)) {
      await look(page, path, seen.has(shapeOf(path)) ? [DESK_LIGHT] : [DESK_LIGHT, PHONE_DARK]);
      seen.add(shapeOf(path));
    }
    await page.context().close();
  }
  expect(seen.size).toBeGreaterThan(15);
});
