import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anchorsOf, htmlOf, parse } from './support';

const CHARTER = `# Harbour Charter

Made by the harbour's users.

## Article 1. Moorings

1. **Rent.** It is due in March.
2. A berth may be lent:
   - (a) to family;
     - (i) for a month;
   - (b) to nobody else.

## Article II. Storms

**Part A: Warnings.**

1. The flag goes up.

**Part B: Closing.**

1. The gate shuts.

Afterwards:

1. The gate opens.

## Minutes

- **Motion 7. Buy a buoy** (carried).
- **An unnumbered vote** on paint.
- **Motion 7 was discussed again.**

> 1. A quoted ballot.
`;

describe('anchors', () => {
  test('name articles, parts, clauses and motions', async () => {
    const { clauses, title } = await parse(CHARTER);
    expect(title).toBe('Harbour Charter');
    expect(clauses.map(({ anchor, label }) => `${anchor} = ${label}`)).toEqual([
      'harbour-charter = Harbour Charter',
      'article-1 = Article 1',
      'article-1-1 = Article 1 §1',
      'article-1-2 = Article 1 §2',
      'article-1-2-a = Article 1 §2(a)',
      'article-1-2-a-i = Article 1 §2(a)(i)',
      'article-1-2-b = Article 1 §2(b)',
      'article-2 = Article II',
      'article-2-part-a = Article II Part A',
      'article-2-part-a-1 = Article II Part A §1',
      'article-2-part-b = Article II Part B',
      'article-2-part-b-1 = Article II Part B §1',
      'article-2-part-b-1_2 = Article II Part B §1',
      'minutes = Minutes',
      'motion-7 = Motion 7',
      'an-unnumbered-vote = An unnumbered vote',
      'motion-7-was-discussed-again = Motion 7 was discussed again',
    ]);
  });

  test.each([
    [
      '## § 2 Sitz\n\n(1) Eins.\n\na) Buchstabe.\n\n(2) Zwei.',
      'section-2 section-2-1 section-2-1-a section-2-2',
    ],
    ['## 3. Dues\n\n### 3.1 Amount\n\n1. Ten.', 'section-3 section-3-1 section-3-1-1'],
    ['## Article 3\n\n3.1 Dues are ten.\n\n3.5 million is too much.', 'article-3 article-3-1'],
    [
      '## Article I\n\n### Section 1\n\n## Article II\n\nSection 1. Terms.',
      'article-1 article-1-1 article-2 article-2-1',
    ],
    [
      '## Part I\n\n### Section 1\n\n## Part II\n\n### Section 2',
      'part-i section-1 part-ii section-2',
    ],
    ['**Article 1. Name**\n\nText.\n\n**Article 2. Seat**', 'article-1 article-2'],
    ['## Article 4\n\n(h) Eight.\n\n(i) Nine.', 'article-4 article-4-h article-4-i'],
    ['## Article 4\n\nA member may:\n(a) speak;\n(b) vote.', 'article-4 article-4-a article-4-b'],
    ['## Article 4\n\nAs in paragraphs\n(a) and (b) above.', 'article-4'],
    ['## Article 5\n\n1. One.\n2. Two.\n5. Five.', 'article-5 article-5-1 article-5-2 article-5-5'],
    ['## Article 5\n\n1. One.\n1. Two.', 'article-5 article-5-1 article-5-2'],
    ['## Article 1\n\n## Changes\n\n- **Article 1:** reworded.', 'article-1 changes'],
    ['## 第十二条 会議', 'article-12'],
    ['## Notes\n\n## Notes\n\n## !!!', 'notes notes-1 section'],
    ['## UI main', 'doc-ui-main'],
  ])('%j', async (source, anchors) => {
    expect((await anchorsOf(source)).join(' ')).toBe(anchors);
  });

  test.each(['md', 'mdx'])(
    'an explicit id wins in .%s, and the other names still lead there',
    async (format) => {
      const source =
        '## Article 4. Dues {#dues}\n\n1. Ten.\n\n[a](#dues) [b](#article-4-dues) [c](#gone)';
      const { clauses, warnings } = await parse(source, format);
      expect(clauses.map(({ anchor }) => anchor)).toEqual(['dues', 'article-4-1']);
      expect(warnings).toEqual(['Line 5: the link to #gone leads to nothing in this document.']);
      const html = await htmlOf(source, { format });
      expect(html).toContain('<a href="#dues">a</a> <a href="#dues">b</a>');
      expect(html).toContain('id="article-4"');
      expect(html).toContain('id="article-4-dues"');
      expect(html).not.toContain('{#');
    },
  );

  test('a named anchor keeps working, and cannot take an id of the page or of a clause', async () => {
    const html = await htmlOf(
      '## Article 1\n\n<a name="note">1</a> <b id="ui-main">x</b> <i id="article-1">y</i> [up](#ui-main)',
    );
    expect(html).toContain('<span id="note">1</span> <b id="doc-ui-main">x</b> <i>y</i>');
    expect(html).toContain('href="#doc-ui-main"');
  });
});

describe('clauses', () => {
  test('may be numbered across a no-break space, but one after "##" is warned of', async () => {
    const { clauses, warnings } = await parse('## Article\u00a01\n\n##\u00a0Article');
    expect(clauses.map(({ anchor }) => anchor)).toEqual(['article-1']);
    expect(warnings).toEqual([expect.stringMatching(/^Line 3: a special space/)]);
  });

  test('hold their own words and know their place in the file', async () => {
    const { clauses } = await parse(CHARTER);
    const clause = clauses.find(({ anchor }) => anchor === 'article-1-2');
    expect(clause.text).toBe('A berth may be lent:');
    expect(CHARTER.slice(clause.start, clause.end)).toMatch(/^2\. A berth.*nobody else\.$/s);
    expect(clauses[clause.parent].anchor).toBe('article-1');
  });

  test('are the same with CRLF and a byte-order mark, at offsets that count both', async () => {
    const saved = `\uFEFF${CHARTER.replaceAll('\n', '\r\n')}`;
    const [clean, windows] = [await parse(CHARTER), await parse(saved)];
    const sliced = (source, { clauses, ...rest }) => ({
      ...rest,
      clauses: clauses.map(({ start, end, ...clause }) => ({
        ...clause,
        source: source.slice(start, end).replaceAll('\r', ''),
      })),
    });
    expect(sliced(saved, windows)).toEqual(sliced(CHARTER, clean));
  });

  test('in any document have distinct ids, and lie inside their parents in order', async () => {
    const line = fc.constantFrom(
      ...[
        '# T',
        '## Article 1',
        '## Article 1 {#x}',
        '### Section 1',
        '## 1. A',
        '### 1.1 B',
        '## x',
      ],
      ...[
        '1. one',
        '   1. in',
        '- (a) b',
        '(a) b',
        '(b) c',
        '(1) c',
        '**Part A**',
        '- **Motion 1.** m',
      ],
      ...[
        '> ## Q',
        '<div>',
        '</div>',
        '<a name="x"></a>',
        '---',
        'text',
        '',
        '',
        '',
        '| a |\n|-|\n| b |',
      ],
    );
    const property = fc.asyncProperty(fc.array(line, { maxLength: 25 }), async (lines) => {
      const source = lines.join('\n');
      const ids = Array.from((await htmlOf(source)).matchAll(/ id="([^"]*)"/g), ([, id]) => id);
      expect(new Set(ids).size).toBe(ids.length);
      const { clauses } = await parse(source);
      for (const [index, { anchor, parent, start, end }] of clauses.entries()) {
        expect(ids).toContain(anchor);
        expect(start).toBeGreaterThanOrEqual(clauses[index - 1]?.start ?? 0);
        if (parent !== null) expect(end).toBeLessThanOrEqual(clauses[parent].end);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
