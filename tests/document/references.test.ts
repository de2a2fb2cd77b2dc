import { expect, test } from 'vitest';
import { htmlOf, parse } from './support';

const CHARTER = `# Harbour Charter

## Article 9. Fees

## Article 14. Lights

1. Red.
2. Green, unlike section 1.

## Article 16. Gates

1. Open.
2. Shut.
   - (a) At night.

## Article 19. Storms

**Part A: Before.**

1. Warn.

**Part B: After.**

1. Mend.

## Rules of order

1. Stand to speak.

## Minutes

### Decision 5. Paint

- **Motion 4. Buoys.**
- **Motion 28. Flags.**

## Notes

`;

async function linksIn(sentence) {
  const { references } = await parse(CHARTER + sentence);
  return references
    .filter(({ within }) => within === 'notes')
    .map(({ text, anchor, doubt }) => `${text} > ${anchor ?? doubt}`)
    .join('; ');
}

test.each([
  ['See Article 16 §2.', 'Article 16 §2 > article-16-2'],
  ['See Article 16, section 2(a).', 'Article 16, section 2(a) > article-16-2-a'],
  ['See Art.\u00a016 § 1.', 'Art. 16 § 1 > article-16-1'],
  ['See Article\n16.', 'Article 16 > article-16'],
  ['See **Article 16** §2.', 'Article 16 §2 > article-16-2'],
  ['See Article 16.2.', 'Article 16.2 > article-16-2'],
  ['See Articles 14 and 16, 9 days on.', 'Articles 14 > article-14; 16 > article-16'],
  ['See Article 16 §§1–2.', 'Article 16 §§1 > article-16-1; 2 > article-16-2'],
  ['See section 2 of Article 14.', 'section 2 > article-14-2; Article 14 > article-14'],
  ['See Article IX of this Charter.', 'Article IX > article-9'],
  ['See Article 9 of the Charter.', 'Article 9 > article-9'],
  ['See Article 19 Part B §1.', 'Article 19 Part B §1 > article-19-part-b-1'],
  ['See Motion 28, Item 2, and Decision 5.', 'Motion 28 > motion-28; Decision 5 > decision-5'],
  ['In Motions 4, 28–3.', 'Motions 4 > motion-4'],
  ['Under rule of order 1.', 'rule of order 1 > rules-of-order-1'],
  ['It was renumbered as Article 19.', 'Article 19 > article-19'],
  ['Once Article 9 is built.', 'Article 9 > article-9'],
  ['See Article 99 and Article 16 §7.', 'Article 99 > unknown; Article 16 §7 > unknown'],
  ['See Article 19 §1.', 'Article 19 §1 > ambiguous'],
  ['See section 1.', 'section 1 > unknown'],
  ['There it was numbered Article 19.', 'Article 19 > former'],
  ['It was once Article 19 (formerly Article 9).', 'Article 19 > former; Article 9 > former'],
  ['Proposed as "Motion 4"; renumbered.', 'Motion 4 > quoted'],
  ['Under Article 9 of the *Shipping Act*.', 'Article 9 > foreign'],
  ['Under Articles 9 and 14 GDPR.', 'Articles 9 > foreign; 14 > foreign'],
  ['Under GDPR Article 9.', 'Article 9 > foreign'],
  ['The article I wrote on a particle 9.', ''],
  ['See `Article 9` and [Article 14](https://example.org).', ''],
])('%j', async (sentence, links) => {
  expect(await linksIn(sentence)).toBe(links);
});

test('a bare section means one of the article that it stands in', async () => {
  const { references } = await parse(CHARTER);
  expect(references).toMatchObject([{ text: 'section 1', anchor: 'article-14-1' }]);
});

test('a key survives edits elsewhere, and tells repeats apart', async () => {
  const keys = async (source) => (await parse(source)).references.map(({ key }) => key).slice(-2);
  const source = `${CHARTER}Article 9, then Article 9.`;
  expect(await keys(source)).toEqual(['notes|Article 9|1', 'notes|Article 9|2']);
  expect(await keys(source.replace('Red.', 'See Article 9.'))).toEqual(await keys(source));
});

test("a site's overrides and motions apply without another parse", async () => {
  const links = {
    overrides: new Map([
      ['notes|Article 9|1', null],
      ['notes|Article 19|1', '#article-14'],
    ]),
    motionPath: (number) => (number === '40' ? '/votes/40' : undefined),
  };
  const sentence = 'Article 9, Article 9, formerly Article 19, Motion 40, "Motion 40", Motion 41.';
  expect(await htmlOf(CHARTER + sentence, { links })).toContain(
    '<p>Article 9, <a href="#article-9">Article 9</a>, formerly <a href="#article-14">Article 19</a>, ' +
      '<a href="/votes/40">Motion 40</a>, &quot;Motion 40&quot;, Motion 41.</p>',
  );
});
