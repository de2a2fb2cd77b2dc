import { expect, test } from 'vitest';
import { newPost } from '@/bench/faults/post';
import { Outbox } from '@/server/mail/outbox';
import { plantAll } from '../leaks/planter';
import { callersOf } from '../roles/callers';
import { crawl } from '../support/crawl';
import { atEnd, DAY, newExample } from '../support/site';
import { publicRoutes, routeOf, visit } from '../support/visit';
import { SIGN, withHostileText } from './mixing';
import { escapesIn } from './readers';

const { site, clock, mixed } = await withHostileText(async () => {
  const stage = await newExample();
  // The leak test's plants run the commands that the example has no use for.
  await callersOf(stage);
  await plantAll(stage);
  return stage;
});

const fixedPaths = publicRoutes.map(({ name }) => name).filter((name) => !name.includes('['));
const asked = encodeURIComponent(`${SIGN} "><zqh zqh=1>\r\nzqh: 1`);
const pages = await crawl(
  (path) => visit(site, path),
  [
    ...fixedPaths,
    ...fixedPaths.map((path) => `${path}?q=${asked}`),
    `/search?q=${SIGN}`,
    `/${asked}`,
  ],
);

test.each([
  ['text/html', '<title>a</title><zqh>', 'a tag'],
  ['text/html', '<a title="" zqh=1>', 'an attribute'],
  ['text/html', '<a href="javascript:zqh">', 'a script link'],
  ['image/svg+xml', '<svg><text>zqh</svg>', 'broken XML'],
  ['application/atom+xml', '<a><b type="html">&lt;zqh&gt;</b></a>', 'a tag'],
  ['text/csv', 'a,"=zqh(1)"', 'a formula'],
])('the reader of %s sees through %s', (type, text, found) => {
  expect(escapesIn({ status: 200, headers: { 'content-type': type }, text })).toEqual([found]);
});

test('the hostile text gets into the record, and out to every kind of output', () => {
  expect(mixed.size).toBeGreaterThan(50);
  const showing = [...pages].filter(([, { text }]) => text.includes(SIGN));
  const routes = new Set(showing.map(([path]) => routeOf(path.split('?')[0])?.name));
  expect([...routes]).toEqual(
    expect.arrayContaining(['/', '/feed.xml', '/votes.csv', '/votes.json']),
  );
});

test('it stays text in every page, image, feed, table and header', () => {
  const escapes = [...pages].flatMap(([path, page]) =>
    escapesIn(page).map((what) => `${path}: ${what}`),
  );
  expect(escapes).toEqual([]);
});

test('it stays text in mail', async () => {
  const post = await newPost();
  atEnd(post.close);
  await site.store.write((db) => db.credential.updateMany({ data: { email: 'one@example.org' } }));
  clock.now += 100 * DAY;
  await new Outbox(site, { url: post.url, from: 'record@example.org' }).sweep();
  expect(post.received.length).toBeGreaterThan(0);
  for (const { to, text, subject } of post.received) {
    const [headers] = text.split('\r\n\r\n');
    expect(subject).toContain(SIGN);
    expect(to).toEqual(['one@example.org']);
    expect(headers).not.toMatch(/^zqh/im);
    expect(headers).toMatch(/^Content-Type: text\/plain/m);
  }
});
