import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { DAY, newExample, newSite, refusal } from '../support/site';
import { pageText, visit } from '../support/visit';
import { publishText, withdrawEdition } from './edition-support';

const HEAD =
  '# Harbour Charter\n\n## Article 1. Moorings\n\n1. Rent is due in March, as Article 2 allows.\n2. Boats carry a lamp at night.\n\n';
const WARDEN = 'The warden\n\nThe users elect a warden, who keeps the keys of the slipway.\n\n';
const FIRST = `\uFEFF${`${HEAD}## Article 2. ${WARDEN}## Gebühren\n\nZehn.\n`.replaceAll('\n', '\r\n')}`;
const SECOND = `${HEAD.replace('March', 'April').replace(/2\. Boats.*\n/, '')}## Article 2. Storms\n\nThe gate shuts in a gale.\n\n## Article 3. ${WARDEN}## Gebühren\n\nZehn.\n`;
const POLICY = '# Slipway Policy\n\n## 1. Keys\n\nKeys are lent under Article 2 of the Charter.\n';

const words = (html) => html.replace(/<[^>]*>/g, '');
const leadsTo = async (site, path) => (await visit(site, path)).headers.get('location');
const idOf = (site, anchor, document = 1) => site.ask('clauses.at-anchor', { document, anchor });
const found = async (site, q) =>
  (await site.ask('search.find', { q })).items.map(({ href }) => href);

async function harbour() {
  const stage = await newSite({
    zone: 'America/Chicago',
    documents: [{ source: FIRST }, { source: POLICY }],
  });
  const ids = {
    rent: await idOf(stage.site, 'article-1-1'),
    lamp: await idOf(stage.site, 'article-1-2'),
    warden: await idOf(stage.site, 'article-2'),
  };
  const amend = async () => {
    stage.clock.now += 10 * DAY;
    await publishText(stage.site, SECOND, 'Adds <storms> & ]]> more.\u0007');
  };
  return { ...stage, ids, amend };
}

describe('a document with two editions', async () => {
  const { site, ids, amend } = await harbour();
  await amend();

  test('serves the exact bytes, and shows their hash under the notice', async () => {
    const bytes = Buffer.from(await (await visit(site, '/constitution/v/1.md')).arrayBuffer());
    expect(bytes.equals(Buffer.from(FIRST))).toBe(true);
    const page = words(await pageText(site, '/constitution/v/1'));
    expect(page).toContain(createHash('sha256').update(bytes).digest('hex'));
    expect(page).toMatch(
      /Edition 1, 31 December 2029\. Imported.*This is not the current text.*a person decides.*Rent is due in March/s,
    );
    expect(await pageText(site, '/constitution.md')).toBe(SECOND);
    expect(await pageText(site, '/constitution')).not.toContain('not the current text');
  });

  test('gives the text as of a date, by the site’s clocks', async () => {
    expect(await leadsTo(site, '/constitution?on=2029-12-31')).toBe('/constitution/v/1');
    expect(await leadsTo(site, '/constitution?on=2030-01-09')).toBe('/constitution/v/1');
    expect(await leadsTo(site, '/constitution?on=2030-01-10')).toBe('/constitution/v/2');
    expect((await visit(site, '/constitution?on=2029-12-30')).status).toBe(404);
    expect((await visit(site, '/constitution?on=soon')).status).toBe(422);
  });

  test('keeps a citation when another clause takes its number', async () => {
    expect(await leadsTo(site, `/cite/${ids.warden}`)).toBe('/constitution#article-3');
    expect(await leadsTo(site, '/constitution/clause/article-3')).toBe(`/clauses/${ids.warden}`);
    expect(await idOf(site, 'article-2')).not.toBe(ids.warden);
    expect(words(await pageText(site, `/clauses/${ids.warden}`))).toMatch(
      /Renumbered in edition 2.*it had been Article 2.*First text in edition 1/s,
    );
    expect(await pageText(site, `/clauses/${ids.rent}`)).toMatch(
      /<del>March<\/del>.*<ins>April<\/ins>/,
    );
  });

  test('leads the citation of a removed clause to its history', async () => {
    expect(await leadsTo(site, `/cite/${ids.lamp}`)).toBe(`/clauses/${ids.lamp}`);
    expect(words(await pageText(site, `/clauses/${ids.lamp}`))).toMatch(
      /removed in edition 2.*Boats carry a lamp/s,
    );
  });

  test('cites an anchor in any script', async () => {
    const history = await leadsTo(site, '/constitution/clause/geb%C3%BChren');
    expect(await leadsTo(site, history.replace('clauses', 'cite'))).toBe(
      '/constitution#geb%C3%BChren',
    );
  });

  test('compares them in either direction', async () => {
    expect(await pageText(site, '/constitution/compare/1...2')).toMatch(
      /<del>March<\/del>.*<ins>April/,
    );
    expect(await pageText(site, '/constitution/compare/2...1')).toMatch(
      /<del>April<\/del>.*<ins>March/,
    );
    expect(await leadsTo(site, '/constitution/compare?from=1&to=2')).toBe(
      '/constitution/compare/1...2',
    );
  });

  test('lists them in the changelog and the feed, where a summary stays text', async () => {
    expect(words(await pageText(site, '/changelog'))).toMatch(
      /Harbour Charter, edition 2Adds &lt;storms&gt;.*Slipway Policy, edition 1.*Harbour Charter, edition 1/s,
    );
    const feed = await pageText(site, '/feed.xml');
    expect(feed.match(/<entry>/g)).toHaveLength(3);
    expect(feed).toContain('<![CDATA[<p>Adds &#60;storms&#62; &#38; ]]&#62; more. </p>]]>');
    expect(await pageText(site, '/llms.txt')).toContain(
      '[Slipway Policy](http://record.test/documents/2.md)',
    );
  });

  test.each([
    '/constitution/v/3',
    '/constitution/v/0',
    '/constitution/v/99999999999',
    '/constitution/compare/1...9',
    '/constitution/clause/none',
    '/documents/3',
    '/documents/x',
    '/cite/x',
    '/clauses/AAAAAAAAAAAAAAAA',
  ])('%s is not found', async (path) => {
    expect((await visit(site, path)).status).toBe(404);
  });
});

test('search follows the current edition, and marks what it found', async () => {
  const { site, amend } = await harbour();
  expect(await found(site, 'lamp')).toEqual(['/constitution#article-1-2']);
  await amend();
  expect(await found(site, 'lamp')).toEqual([]);
  expect(await pageText(site, '/search?q=GALE')).toContain(
    'The gate shuts in a <mark>gale</mark>.',
  );
  expect(await pageText(site, '/search?q=storm')).toContain('Article 2. <mark>Storms</mark>');
  expect(await found(site, 'keys lent')).toEqual(['/documents/2#section-1']);
});

test('a withdrawn edition shows none of its words anywhere, and breaks no page', async () => {
  const { site, ids, amend } = await harbour();
  await amend();
  const paths = [
    '/constitution',
    '/constitution.md',
    '/constitution/compare/1...2',
    '/search?q=gate',
    `/clauses/${ids.rent}`,
    '/changelog',
    '/documents',
    '/feed.xml',
    '/llms.txt',
    '/documents/2',
  ];
  const read = () => Promise.all(paths.map((path) => visit(site, path)));
  const showing = async (pages) =>
    (await Promise.all(pages.map((page) => page.text()))).filter((text) => /gale|April/.test(text));
  expect(await showing(await read())).toHaveLength(5);
  await withdrawEdition(site, 2);
  const pages = await read();
  expect(pages.map(({ status }) => status)).toEqual([
    200, 410, 410, 200, 200, 200, 200, 200, 200, 200,
  ]);
  expect(await showing(pages)).toEqual([]);
});

describe('overrides', () => {
  const override = async ({ site, cast }, number, key, action, target) => {
    const document = (await site.ask('documents.list', {})).items.find(
      (one) => one.number === number,
    ).id;
    return site.run('documents.override', { document, key, action, target }, cast.architect);
  };
  const KEY = 'article-1-1|Article 2|1';

  test('unlink, redirect and restore a reference, and follow a renumbering', async () => {
    const stage = await harbour();
    const { site, ids, amend } = stage;
    await override(stage, 1, KEY, 'unlink');
    expect((await pageText(site, '/constitution')).replaceAll('<!-- -->', '')).toContain(
      'as Article 2 allows',
    );
    await override(stage, 1, KEY, 'redirect', ids.warden);
    await override(stage, 2, 'section-1|Article 2|1', 'redirect', ids.warden);
    await amend();
    expect(await pageText(site, '/constitution')).toContain(
      'as <a href="#article-3">Article 2</a>',
    );
    expect(await pageText(site, '/constitution/v/1')).toContain(
      'as <a href="#article-2">Article 2</a>',
    );
    expect(await pageText(site, '/documents/2')).toContain(
      '<a href="/constitution#article-3">Article 2</a>',
    );
    await override(stage, 1, KEY, 'restore');
    expect(await pageText(site, '/constitution')).toContain(
      'as <a href="#article-2">Article 2</a>',
    );
    expect(await pageText(site, '/constitution.md')).toBe(SECOND);
  });

  test('refuse a reference or a target that does not exist', async () => {
    const stage = await harbour();
    expect((await refusal(override(stage, 1, 'x|Article 2|1', 'unlink'))).status).toBe(404);
    expect((await refusal(override(stage, 1, KEY, 'redirect'))).fields[0].path).toBe('target');
  });
});

test('the order of precedence is stated, and an unpublished document is not shown', async () => {
  const { site, cast } = await harbour();
  await site.run('documents.add', {}, cast.clerk);
  expect(words(await pageText(site, '/documents/2'))).toContain(
    'In a conflict it yields to Harbour Charter.',
  );
  const policy = (await site.ask('documents.list', {})).items[1].id;
  await site.run('documents.place', { document: policy, place: 1 }, cast.architect);
  expect(words(await pageText(site, '/constitution'))).toContain('it yields to Slipway Policy.');
  const list = words(await pageText(site, '/documents'));
  expect(list).toMatch(/1Slipway Policy.*2Harbour Charter/);
  expect(list).not.toContain('Document 3');
});

test('a site with no document says so', async () => {
  const { site } = await newSite();
  expect((await visit(site, '/constitution')).status).toBe(404);
  expect(await pageText(site, '/changelog')).toContain('No edition is published');
  expect(await found(site, 'anything')).toEqual([]);
});

describe('the example', async () => {
  const { site } = await newExample();

  test('draws its live components and margin notes from the record', async () => {
    const page = await pageText(site, '/constitution');
    expect(page).toContain('<div class="live"><div class="voting-table">');
    expect(page).toMatch(/<span class="live"><span class="margin-note[^>]*><a href="\/status/);
    expect(page).toMatch(/<div class="live"><ul class="entries errata">/);
    expect(page).toMatch(/<div class="notes">(?:(?!<\/div>).)*href="\/errata\/\d/);
    expect(page).toContain('Motion 1</a> are drawn');
  });

  test('shows the hash of a reissued edition as it is now served', async () => {
    const file = await pageText(site, '/constitution/v/2.md');
    const page = await pageText(site, '/constitution/v/2');
    expect(page).toContain('reissued with redactions');
    expect(page).toContain(createHash('sha256').update(file).digest('hex'));
    expect(await pageText(site, '/feed.xml')).toContain('/withdrawals#withdrawal-1');
  });

  test('is searched and fed across documents, motions and errata', async () => {
    expect((await found(site, 'Motion 1'))[0]).toBe('/votes/1');
    expect((await found(site, 'erratum 1'))[0]).toBe('/errata/1');
    expect(await pageText(site, '/feed.xml')).toMatch(
      /urn:onrecord:motion:.*urn:onrecord:erratum:|urn:onrecord:erratum:.*urn:onrecord:motion:/s,
    );
  });
});
