import { describe, expect, test } from 'vitest';
import { refusalOf } from '@/lib/refusal';
import { htmlOf, parse, shownText } from './support';

const refusal = (source, format) => parse(source, format).then(() => null, refusalOf);

describe('every word shows as written', () => {
  test.each([
    ['"Quoted" -- it\'s ~5 to ~10...', '"Quoted" -- it\'s ~5 to ~10...'],
    ['Ask <user> or <name of member>.', 'Ask <user> or <name of member>.'],
    ['<user>\nHello\n</user>', '<user> Hello </user>'],
    ['Never write <script> or <textarea> here.', 'Never write <script> or <textarea> here.'],
    ['<!-- unclosed\n\nStill here.', '<!-- unclosed Still here.'],
    ['<div title="open>\nWords</div>', '<div title="open> Words'],
    ['<!-- a note -->\n\n<style>p{color:red}</style>\n\nText.', 'Text.'],
    ['| a |\n|---|\n| b | extra |', 'a b extra'],
    ['Text.\n\n[^unused]: A note.', 'Text. unused A note.'],
    ['[redacted: personal]: resigned', '[redacted: personal]: resigned'],
    ['- [x] done\n- [ ] not', '☑ done ☐ not'],
    ['---\nadopted: 1990\n---\nText.', 'Front matter adopted: 1990 Text.'],
    ['3) Three\n4) Four', '3) Three 4) Four'],
  ])('%j', async (source, shown) => {
    expect(shownText(await htmlOf(source))).toBe(`Charter ${shown}`);
  });

  test('a redaction is marked, in code too', async () => {
    const html = await htmlOf(
      'Paid [redacted: financial].\n\n```js\nkey = [redacted: security]\n```',
    );
    expect(html).toContain('Paid <span class="redaction">[redacted: financial]</span>.');
    expect(html).toContain('<span class="redaction">[redacted: security]</span>');
  });

  test('code is coloured by classes', async () => {
    const html = await htmlOf('```js\nconst a = "b";\n```\n\n```nonesuch\nplain\n```');
    expect(html).toContain('<span class="t-keyword">const</span>');
    expect(shownText(html)).toBe('Charter const a = "b"; plain');
    expect(html).not.toContain('style=');
  });

  test('nothing runs, styles or is fetched', async () => {
    const html = await htmlOf(
      '<p style="color:red" class="redaction" onclick="x()">a</p>\n\n[b](javascript:x()) ' +
        '![a seal](https://example.org/s.png) <img name="cookie" src="/s.png"> <x-live value="0">',
    );
    expect(html).not.toMatch(/style=|onclick|javascript:|<img|name=|class="(?:redaction|live)"/);
    expect(html).toContain('<a href="https://example.org/s.png">[image: a seal]</a>');
  });

  test('the page has one first-rank heading and skips no rank', async () => {
    const html = await htmlOf('# One\n\n#### Deep\n\n# Two');
    expect(html.match(/(?<=<)h\d/g)).toEqual(['h1', 'h2', 'h3', 'h2']);
  });
});

describe('MDX', () => {
  const source =
    '## Article 1\n\n<Votes motion="3" />\n\nNow: <Status clause="article-1" />\n\n<Errata />\n\n{/* aside */}\n\nH<sub>2</sub>O';

  test('places live components, which read as words elsewhere', async () => {
    const { clauses } = await parse(source, 'mdx');
    expect(clauses[0].text).toBe(
      'Article 1 [Voting table of Motion 3] Now: [Status of article-1] [Errata] H2O',
    );
    const html = await htmlOf(source, {
      format: 'mdx',
      live: (live) => Object.values(live).join(':'),
    });
    expect(html).toContain(
      '<div class="live">Votes:3</div><p>Now: <span class="live">Status:article-1</span>',
    );
  });

  test('warns of a component that names no clause', async () => {
    expect((await parse(source, 'mdx')).warnings).toEqual([]);
    expect((await parse('## Article 1\n\n<Status clause="article-2" />', 'mdx')).warnings).toEqual([
      'Line 3: <Status> names "article-2", which is no anchor in this document.',
    ]);
  });

  test.each([
    ['import x from "y"', 'cannot import'],
    ['export const a = 1', 'cannot import or export'],
    ['Sum: {1 + 1}', 'not evaluated'],
    ['<Chart />', '<Chart> is not a known component'],
    ['<Votes motion={3} />', 'must be text in quotes'],
    ['<Votes {...all} />', 'must be text in quotes'],
    ['<Votes />', 'missing or unknown attribute'],
    ['<Errata name="Votes" />', 'missing or unknown attribute'],
    ['See <Errata /> here', 'line of its own'],
    ['<div>', 'not valid MDX'],
    ['a < b <3', 'not valid MDX'],
  ])('refuses %j by line', async (line, reason) => {
    expect((await refusal(`# T\n\n${line}\n`, 'mdx')).reason).toMatch(
      new RegExp(`^Line 3: .*${reason}`),
    );
  });
});

describe('limits', () => {
  const list = (depth) =>
    Array.from({ length: depth }, (_, at) => `${'  '.repeat(at)}- a`).join('\n');

  test('32 levels are read', async () => {
    expect(await refusal(`${'> '.repeat(32)}a`)).toBeNull();
    expect(await refusal(list(32))).toBeNull();
    expect(await refusal(`\`\`\`\n${'>'.repeat(80)} a\n\`\`\`\n\n${'- '.repeat(40)}`)).toBeNull();
  });

  test.each([
    ['quotations', `${'> '.repeat(33)}a`],
    ['very deep quotations', `${'>'.repeat(100_000)}a`],
    ['lists', list(33)],
    ['very deep lists', list(1000)],
    ['HTML', `${'<div>'.repeat(33)}a`],
    ['very deep HTML', `${'<div>'.repeat(5000)}a`],
  ])('deeper %s are refused', async (_, source) => {
    expect((await refusal(source)).rule).toBe('document.nesting');
  });

  test('size is counted in bytes', async () => {
    expect(await refusal('é'.repeat(1_100_000))).toMatchObject({
      rule: 'document.size',
      status: 413,
    });
  });
});
