import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_TITLES } from '@/lib/access/roles';
import { accents, contrast } from '@/lib/appearance/accent';
import { retitled, retitledRefusal } from '@/lib/appearance/titles';
import { readPage } from '@/lib/verify/page-words';
import { council } from '../drafts/council';
import { newSite, publish, refusal } from '../support/site';
import { pageText, publicRoutes, visit } from '../support/visit';
import { change } from './change';

describe('the accent colour', () => {
  test('reaches 4.5:1 on every ground of the stylesheet, whatever is chosen', () => {
    expect(contrast('#777777', '#ffffff')).toBeCloseTo(4.478, 3);
    const grounds = Array.from(
      readFileSync('styles/palette.css', 'utf8').matchAll(
        /--(?:paper|surface|highlight): (#\w{6})/g,
      ),
      ([, hex]) => hex,
    );
    expect(grounds).toHaveLength(6);
    const hex = fc
      .integer({ min: 0, max: 0xffffff })
      .map((n) => `#${n.toString(16).padStart(6, '0')}`);
    const isReadable = (chosen) => {
      const { light, dark } = accents(chosen);
      return grounds.every((ground, at) => contrast(at < 3 ? light : dark, ground) >= 4.5);
    };
    fc.assert(fc.property(hex, isReadable), { seed: 1, examples: [['#ffffff'], ['#000000']] });
    expect(accents('#7a1d3c').light).toBe('#7a1d3c');
  });

  test('comes in a stylesheet that only a site with one links to', async () => {
    const stage = await newSite();
    const { site } = stage;
    await change(stage, { accent: ' FF0 ' });
    for (const path of ['/', '/status/embed'])
      expect(await pageText(site, path)).toContain('href="/theme.css?v=ffff00"');
    const { light } = accents('#ffff00');
    expect(await pageText(site, '/theme.css?v=ffff00')).toMatch(
      new RegExp(`${light}.*dark.*#ffff00`),
    );
    expect((await visit(site, '/theme.css?v=123456')).headers.get('cache-control')).toBeNull();
    await change(stage, { accent: null });
    expect(await pageText(site, '/')).not.toContain('theme.css');
  });
});

test.each([
  ['accent', 'red;}body{display:none'],
  ['language', 'German'],
  ['language', 'zz'],
])('%s cannot be %s', async (field, value) => {
  const { fields } = await refusal(change(await newSite(), { [field]: value }));
  expect(fields.map(({ path }) => path)).toEqual([field]);
});

test('a new name, address, zone, notice and language show at once', async () => {
  const stage = await council();
  await pageText(stage.site, '/constitution');
  await change(stage, {
    ...{ name: 'Hall board', url: 'https://hall.example', zone: 'America/Chicago' },
    ...{ notice: 'We only advise.', language: 'pt_br' },
  });
  const page = await pageText(stage.site, '/constitution');
  for (const words of [
    'Hall board',
    'We only advise.',
    '31 December 2029',
    '"doc-text" lang="pt-BR"',
  ])
    expect(page).toContain(words);
  for (const path of [
    '/constitution',
    '/feed.xml',
    '/llms.txt',
    '/status.json',
    '/robots.txt',
    '/sitemap.xml',
  ])
    expect(await pageText(stage.site, path), path).not.toMatch(/Test council|http:\/\/record.test/);
});

describe('role titles', () => {
  const titles = {
    architect: 'Chair',
    clerk: 'Secretary',
    verifier: 'Auditor',
    authorized: 'Keeper of the Rolls',
    member: 'Councillor',
    participant: 'Guest',
  };

  test('keep a sentence whole', () => {
    const words =
      'An architect, a verifier, the clerk’s clerks, authorized people, architecture, a reporter.';
    expect(retitled(words, { ...DEFAULT_TITLES, ...titles })).toBe(
      'A Chair, an Auditor, the Secretary’s Secretaries, Keepers of the Rolls, architecture, a reporter.',
    );
  });

  test('leave alone the name of a motion', () => {
    const words = 'Architect decision 4 is the architect’s.';
    expect(retitled(words, { ...DEFAULT_TITLES, ...titles })).toBe(
      'Architect decision 4 is the Chair’s.',
    );
  });

  test('leave alone what a refusal quotes or lists', () => {
    const reason = 'The clerk named “the clerk” and "member" in: Duties of the clerk.';
    const fields = [{ path: 'roles.clerk', message: reason }];
    const refusal = { rule: 'review.clerk', status: 422, reason, next: 'Ask a verifier.', fields };
    const said = 'The Secretary named “the clerk” and "member" in: Duties of the clerk.';
    expect(retitledRefusal(refusal, { ...DEFAULT_TITLES, ...titles })).toEqual({
      ...{ rule: 'review.clerk', status: 422, reason: said, next: 'Ask an Auditor.' },
      fields: [{ path: 'roles.clerk', message: said }],
    });
  });

  test('stand in the sentences of the spreadsheet and the feed, and not in what programs read', async () => {
    const stage = await council();
    await stage.vote({ title: 'Thank the clerk', ratify: false });
    await publish(stage);
    const json = await pageText(stage.site, '/votes.json');
    await change(stage, { titles, notice: 'We advise.' });
    const csv = await pageText(stage.site, '/votes.csv');
    expect(csv).toMatch(/Date,Member,Vote.*Thank the clerk.*cast by the Councillor/s);
    expect(csv).toContain('awaiting the Chair');
    expect(await pageText(stage.site, '/feed.xml')).toContain(
      'Thank the clerk (awaiting the Chair)',
    );
    expect(await pageText(stage.site, '/votes.json')).toBe(json);
  });

  async function usualNamesIn(site, paths) {
    const found = [];
    for (const path of paths) {
      const words = readPage(await pageText(site, path)).words.join(' ');
      const usual =
        /.{0,30}\b(architect|clerk|verifier|member|participant|authorized p\w+)s?\b.{0,20}/gi;
      found.push(...Array.from(words.matchAll(usual), ([near]) => `${path}: ${near}`));
    }
    return found;
  }

  test('stand on every page of an empty site', async () => {
    const stage = await newSite({ architect: 'Jo Marsh' });
    await change(stage, { titles, notice: 'We advise.' });
    // The API's reference speaks of roles by the names that programs use.
    const paths = publicRoutes.map(({ name }) => name).filter((name) => !/\[|\.|^\/api/.test(name));
    expect(await usualNamesIn(stage.site, paths)).toEqual([]);
  });

  test('stand on a motion and its review, and leave the record’s own words alone', async () => {
    const stage = await council('# Rules\n\n## Article 1. Seats\n\nThe architect sits first.\n');
    await stage.vote({ title: 'Thank the clerk' });
    await publish(stage);
    await change(stage, { titles, notice: 'We advise.' });
    expect(await pageText(stage.site, '/constitution')).toContain('The architect sits first.');
    const found = await usualNamesIn(stage.site, ['/', '/votes', '/votes/1', '/reviews/1']);
    // The architect's account has that for its name, which is the record's word as well.
    expect(found.filter((near) => !/Thank the clerk|(by|:) Architect/.test(near))).toEqual([]);
    expect(await pageText(stage.site, '/votes/1')).toMatch(
      /Thank the clerk.*Councillors' advice.*The Chair's decision/s,
    );
  });
});
