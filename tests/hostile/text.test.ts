import { expect, test } from 'vitest';
import { z } from 'zod';
import { newPost } from '@/bench/faults/post';
import { fraction } from '@/lib/health/decimal';
import { id, line, prose } from '@/lib/schema';
import { Outbox } from '@/server/mail/outbox';
import { crawl } from '../support/crawl';
import { atEnd, DAY } from '../support/site';
import { publicRoutes, routeOf, visit } from '../support/visit';
import { fieldsOutside, freeTextIn } from './fields';
import { SIGN } from './mixing';
import { escapesIn } from './readers';
import { hostileSite } from './site';

const { site, clock, taken, sent } = await hostileSite();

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
  ['text/html', '<script>self.__next_f.push([1,"zqh"]);zqh(["a"])</script>', 'code'],
  ['image/svg+xml', '<svg><text>zqh</svg>', 'broken XML'],
  ['application/atom+xml', '<a><b type="html">&lt;zqh&gt;</b></a>', 'a tag'],
  ['text/csv', 'a,"=zqh(1)"', 'a formula'],
])('the reader of %s sees through %s', (type, text, found) => {
  expect(escapesIn({ status: 200, headers: { 'content-type': type }, text })).toEqual([found]);
});

test('free text is found wherever a schema has room for it', () => {
  const input = z.object({
    ...{ id, share: fraction, kind: z.enum(['a']), title: line().optional(), link: z.url() },
    items: z.array(z.union([id, z.object({ note: prose().nullable() })])).default([]),
    extra: z.record(z.string(), z.unknown()),
  });
  expect(freeTextIn(input)).toEqual(['title', 'link', 'items.*.note', 'extra.*', 'extra.(key)']);
});

/** These only pick among what exists, so their commands refuse any other text. */
const PICKS = [
  'tokens.create areas.*',
  'documents.override key',
  'import.file digest',
  'drafts.save reclassify.*',
  'sessions.decide solution',
];

test('every free-text field of every command takes hostile text, or refuses it', () => {
  // For a field that is named here, run its command in scenes.ts.
  expect(fieldsOutside(sent)).toEqual([]);
  expect(fieldsOutside(taken).sort()).toEqual(PICKS.toSorted());
});

test('the hostile text gets out to every kind of output', () => {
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
