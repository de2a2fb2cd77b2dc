// What search engines and chat apps are told.
import { afterEach, expect, test, vi } from 'vitest';
import { SITEMAP_PART } from '@/lib/sitemap';
import { council } from '../drafts/council';
import { filesIn, mirrorOf } from '../mirror/support';
import { checked, RULES } from '../register/project';
import { newSite, publish } from '../support/site';
import { pageText, visit } from '../support/visit';
import { readerOf } from '../verify/reader';
import { change } from './change';

const listed = (xml) => Array.from(xml.matchAll(/<loc>(.*?)<\/loc>/g), ([, url]) => url);

async function everyAddress(site) {
  const parts = listed(await pageText(site, '/sitemap.xml'));
  return Promise.all(parts.map(async (url) => listed(await pageText(site, url))));
}

afterEach(() => vi.restoreAllMocks());

test('the sitemap lists what can be read, each under its canonical address, and nothing withheld', async () => {
  const stage = await council();
  const { site, cast } = stage;
  for (const title of ['Open', 'Withdrawn later']) await stage.vote({ title });
  await stage.vote({ confidential: true });
  await publish(stage);
  await stage.vote({ title: 'Not yet reviewed' });
  const { items } = await site.ask(
    'withdrawals.find',
    { words: 'Withdrawn later' },
    cast.architect,
  );
  const withdraw = (texts) =>
    site.run('withdrawals.withdraw', { texts, reason: 'Private.' }, cast.architect);
  await withdraw(items.map(({ commitment }) => commitment));

  const urls = (await everyAddress(site)).flat();
  expect(urls.filter((url) => url.includes('/votes/'))).toEqual(['http://record.test/votes/2']);
  expect(urls).toContain('http://record.test/constitution');
  for (const url of urls)
    expect(await pageText(site, url)).toContain(`rel="canonical" href="${url}"`);
  await withdraw([(await stage.edition()).sourceBody]);
  expect((await everyAddress(site)).flat()).not.toContain('http://record.test/constitution');
  expect(await pageText(site, '/robots.txt')).toContain(
    '\nSitemap: http://record.test/sitemap.xml\n',
  );
});

test('ten thousand motions are listed in parts, and none is lost between them', async () => {
  const { site } = await newSite();
  const motion = {
    entry: 0,
    revision: 0,
    series: 'motion',
    origin: 'imported',
    state: 'closed',
    kind: 'unstated',
    rule: '1',
    quorum: 0,
    threshold: 'plurality',
  };
  const numbers = Array.from({ length: 10_000 }, (_, at) => at + 1);
  const data = numbers.map((number) => ({ ...motion, id: `m${number}`, serial: number, number }));
  await site.store.write((db) => db.motion.createMany({ data }));
  const parts = (await everyAddress(site)).map((urls) =>
    urls.flatMap((url) => /\/votes\/(\d+)/.exec(url)?.[1] ?? []),
  );
  expect(parts.flat().map(Number)).toEqual(numbers);
  expect(Math.max(...parts.map(({ length }) => length))).toBe(SITEMAP_PART);
  expect((await visit(site, `/sitemap-votes-${10_000 / SITEMAP_PART + 1}.xml`)).status).toBe(404);
});

test('a page has one address, however it was reached', async () => {
  const stage = await council();
  await stage.vote();
  for (const [path, canonical] of [
    ['/constitution/v/1', '/constitution'],
    ['/votes/motion-2?utm_source=x', '/votes/2'],
    ['/votes?cursor=5', '/votes?cursor=5'],
    ['/votes?cursor=5&limit=1', '/votes'],
  ]) {
    const page = await pageText(stage.site, path);
    expect(page).toContain(`rel="canonical" href="http://record.test${canonical}"`);
    expect(page).toContain(`property="og:url" content="http://record.test${canonical}"`);
  }
  expect(await pageText(stage.site, '/no-such-page')).not.toMatch(/canonical|og:/);
});

test('the card is a PNG of the stated size that follows the name, and fetches no font', async () => {
  const fetching = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('No network.'));
  const stage = await newSite();
  expect(await pageText(stage.site, '/votes')).toMatch(
    /"og:image" content="http:\/\/record.test\/card.png".*width" content="1200".*height" content="630".*summary_large_image/,
  );
  const cards = new Set();
  for (const name of ['Rada Łodzi — Совет Đà Nẵng', '評議会 🌱']) {
    await change(stage, { name });
    const png = Buffer.from(await (await visit(stage.site, '/card.png')).arrayBuffer());
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      'PNG',
      1200,
      630,
    ]);
    cards.add(png.toString('base64'));
  }
  expect(cards.size).toBe(2);
  expect(fetching.mock.calls.filter(([url]) => /^http/.test(url))).toEqual([]);
});

test('a mirror under a sub-path names its own files in all of them', async () => {
  const stage = await council();
  await stage.vote();
  await publish(stage);
  await change(stage, { accent: '#7a1d3c' });
  const base = 'https://pages.test/hall/record';
  const files = filesIn((await mirrorOf(stage.site, undefined, { url: base })).folder);
  const at = (url) => files.get(url.replace(`${base}/`, '').replace(/(^|\/)$/, '$1index.html'));

  const urls = listed(files.get('sitemap.xml')).flatMap((url) => listed(at(url)));
  expect(urls).toEqual(expect.arrayContaining([`${base}/`, `${base}/votes/2/`]));
  for (const url of urls) {
    const page = at(url);
    expect(page).toContain(`rel="canonical" href="${url}"`);
    expect(page).toContain(`property="og:url" content="${url}"`);
    expect(at(/"og:image" content="(.*?)"/.exec(page)[1])).toMatch(/^.PNG/);
    expect(at(new URL(/href="([^"]*theme\.css)"/.exec(page)[1], url).href)).toContain('#7a1d3c');
  }
  expect(files.get('robots.txt')).toMatch(
    /Disallow: \/hall\/record\/log\/\n.*Sitemap: https:\/\/pages.test\/hall\/record\/sitemap.xml/s,
  );
});

test('a site with its own colour, titles and register is verified, and so is its mirror', async () => {
  const stage = await council(RULES);
  await stage.vote();
  const result = JSON.stringify(await checked());
  await stage.site.run('register.submit', { result }, stage.cast.reporter);
  await publish(stage);
  await change(stage, { accent: '#7a1d3c', language: 'de', titles: { architect: 'Chair' } });
  const { folder } = await mirrorOf(stage.site, undefined, { url: 'https://pages.test/hall' });
  const reader = await readerOf(stage);
  expect((await reader.verify()).summary).toMatch(/^Verified/);
  expect((await reader.verify({ target: folder })).summary).toMatch(/^Verified/);
});
