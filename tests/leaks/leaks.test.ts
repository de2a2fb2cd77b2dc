import { expect, test } from 'vitest';
import { refusalOf } from '@/lib/refusal';
import { operations } from '@/server/subjects';
import { callersOf } from '../roles/callers';
import { table } from '../roles/table';
import { crawl } from '../support/crawl';
import { newExample } from '../support/site';
import { publicRoutes, routeOf, visit } from '../support/visit';
import { plantAll } from './planter';

const stage = await newExample();
const { site } = stage;
const callers = await callersOf(stage);
const { markers, paths } = await plantAll(stage);

const bundles = Array.from({ length: Math.ceil(site.head.size / 256) }, (_, bundle) => bundle);
const logPaths = bundles.flatMap((bundle) => {
  const width = site.head.size - bundle * 256;
  const name = String(bundle).padStart(3, '0') + (width < 256 ? `.p/${width}` : '');
  return [`/log/bodies/${bundle}`, `/log/tile/entries/${name}`];
});
const fixedPaths = publicRoutes.map(({ name }) => name).filter((name) => !name.includes('['));
// By its first half, so that a page which repeats the query does not count as showing the marker.
const searches = markers.map(({ word }) => `/search?q=${word.slice(0, 8)}`);
const pages = await crawl(
  (path) => visit(site, path),
  [
    ...fixedPaths,
    ...paths,
    ...logPaths,
    ...searches,
    '/log/checkpoint',
    '/api/v1/restricted',
    '/no-such-page',
  ],
);

const shownIn = (text) => markers.filter(({ word }) => text.toLowerCase().includes(word));

test('the crawl reaches every public route, and every link leads somewhere', () => {
  const reached = [...pages]
    .filter(([, { status }]) => status < 400)
    .map(([path]) => routeOf(path.split('?')[0]).name);
  expect(publicRoutes.map(({ name }) => name).filter((name) => !reached.includes(name))).toEqual(
    [],
  );
  const broken = [...pages].filter(([path, { status }]) => status >= 400 && !paths.includes(path));
  expect(broken.map(([path]) => path)).toEqual(['/no-such-page']);
});

test('no public route shows a marker', () => {
  const leaks = [...pages].flatMap(([path, { text, headers }]) =>
    shownIn(text + JSON.stringify(headers)).map(({ field }) => `${path} shows ${field}`),
  );
  expect(leaks).toEqual([]);
});

test('no public route gives the salt of a body that is not public', async () => {
  const hidden = await site.store.reader.body.findMany({
    where: { audience: { not: 'public' }, salt: { not: null } },
  });
  const everything = [...pages.values()].map(({ text }) => text).join();
  expect(hidden.length).toBeGreaterThan(20);
  const given = hidden.filter(({ salt }) =>
    everything.includes(Buffer.from(salt).toString('base64url')),
  );
  expect(given.map(({ kind, name }) => `${kind} ${name}`)).toEqual([]);
});

test('searching for a whole marker finds nothing', async () => {
  const nothing = await (await visit(site, '/search?q=zqqqqqqqqqqqqq')).text();
  for (const { word } of markers) {
    const page = await (await visit(site, `/search?q=${word}`)).text();
    expect(page.replaceAll(word, 'zqqqqqqqqqqqqq')).toBe(nothing);
  }
});

test('no query shows a marker to anyone but its audience, and each audience does see it', async () => {
  const seen = new Map(markers.map((marker) => [marker, new Set()]));
  const leaks = [];
  for (const [name, { type }] of Object.entries(operations)) {
    if (type !== 'query') continue;
    let answered = 0;
    for (const input of (await table[name].inputs?.(stage)) ?? [{}]) {
      for (const [who, caller] of Object.entries(callers)) {
        const answer = await site.ask(name, input, caller).then(
          (result) => (answered++, result),
          (error) => refusalOf(error) ?? Promise.reject(error),
        );
        for (const marker of shownIn(JSON.stringify(answer) ?? '')) {
          seen.get(marker).add(who);
          if (!marker.seenBy.includes(who)) leaks.push(`${name} shows ${marker.field} to ${who}`);
        }
      }
    }
    expect(answered, `the row of ${name} needs inputs that it answers`).toBeGreaterThan(0);
  }
  expect([...new Set(leaks)]).toEqual([]);
  const unseen = markers.filter(
    (marker) => marker.seenBy.length > 0 && seen.get(marker).size === 0,
  );
  expect(unseen.map(({ field }) => field)).toEqual([]);
});

test('nothing public tells that an account is a participant’s', () => {
  const everything = [...pages.values()].map(({ text }) => text).join();
  expect(everything).toContain(stage.cast.clerk.account);
  expect(everything).not.toContain(stage.cast.participant.account);
});
