import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fitSelections } from '@/lib/redaction/fit';
import { followMarks } from '@/lib/redaction/follow';
import { applyRedactions, CATEGORIES, findMarks, markFor } from '@/lib/redaction/marks';
import { sameTextFinder } from '@/lib/redaction/same-text';
import { suggestRedactions } from '@/lib/redaction/suggest';
import { replaceSpans } from '@/lib/spans';
import { GITHUB_TOKEN } from '../secrets/fakes';

const M = markFor('financial');
const redact = (source, spans) =>
  applyRedactions(
    source,
    fitSelections(
      source,
      spans.map((span) => ({ ...span, category: 'financial' })),
    ),
  );

/** Redacts what stands between « and », and writes each mark as █. */
function select(marked) {
  const span = { start: marked.indexOf('«'), end: marked.indexOf('»') - 1 };
  return redact(marked.replace(/[«»]/g, ''), [span]).text.replaceAll(M, '█');
}

describe('applying a redaction', () => {
  test.each([
    ['plain words', 'Pay «Ada Quill» now.', 'Pay █ now.'],
    ['space at the edges', 'Pay« Ada »now.', 'Pay █ now.'],
    ['wrapped lines', 'Pay «Ada\r\nQuill\r\nJr» now.', 'Pay █ now.'],
    ['paragraphs', 'A\n\n«One.\n\nTwo.\n\nThree.»\n\nB', 'A\n\n█\n\nB'],
    ['emphasis inside', 'Pay «**Ada** Quill» now.', 'Pay █ now.'],
    ['emphasis that runs on', '**Pay «Ada** Quill» now.', '**Pay █** █ now.'],
    ['half a delimiter', '*«*Ada**» now.', '**█** now.'],
    ['list items', '1. «One\n2. Two»\n3. Three', '1. █\n2. █\n3. Three'],
    ['a heading and its text', '«## Loan\n\nLarge.»\n', '## █\n\n█\n'],
    ['table cells', '| «a | b |\n| - | - |\n| c» | d |', '| █ | █ |\n| - | - |\n| █ | d |'],
    ['a code block', '«```sh\nrun a\nrun b\n```»', '```sh\n█\n```'],
    ['a whole link', 'See «[Ada](https://x.test/a_b)».', 'See █.'],
    ["a link's words", 'See [«Ada»](https://x.test/a).', 'See [█](https://x.test/a).'],
    ["a link's target", 'See [her](https://x.test/«ada»|x).', 'See [her]█.'],
    ['an autolink', 'Ask <«ada»@x.test>.', 'Ask █.'],
    ['a bare address', 'At https://x.test/«ada»/cv.', 'At █.'],
    ['an attribute', '<img alt="«Ada»" src="a.png">', '<img alt="█" src="a.png">'],
    ['the end of a comment', '<!-- by «Ada --> Quill» wrote', '<!-- by █ --> █ wrote'],
    ['half an entity', 'Zo&eu«ml; Quill»', 'Zo█'],
    ['words before a bracket', '«Ada»(1990)', '█\\(1990)'],
    ['words before a colon', '- «Ada»: yes', '- █\\: yes'],
    ['an existing mark', `«Ada ${M} Quill»`, '█ █ █'],
    ['nothing but markup', '«## »Loan', '## Loan'],
  ])('%s', (_, marked, expected) => {
    expect(select(marked)).toBe(expected);
  });

  test('each category has a mark of its own', () => {
    expect(new Set(CATEGORIES.map(markFor)).size).toBe(4);
    expect(findMarks(CATEGORIES.map(markFor).join(' '))).toHaveLength(4);
  });

  test('no selected word is left, and the originals give the source back', () => {
    const signs = [
      '**',
      '*',
      '_',
      '`',
      '[',
      ']',
      '(',
      ')',
      '|',
      '\n',
      '\n\n',
      '\n1. ',
      '\n## ',
      ' ',
      ':',
    ];
    const text = fc.array(fc.constantFrom('Ada', ' Ada ', ...signs)).map((parts) => parts.join(''));
    const other = text.map((value) => value.replaceAll('Ada', 'Bo'));
    fc.assert(
      fc.property(other, text, other, (before, chosen, after) => {
        const source = before + chosen + after;
        const span = { start: before.length, end: before.length + chosen.length };
        const { text: redacted, placed } = redact(source, [span]);
        expect(redacted).not.toContain('Ada');
        expect(replaceSpans(redacted, placed, (mark) => mark.original)).toBe(source);
      }),
      { seed: 16, numRuns: 1000 },
    );
  });
});

describe('finding the same text', () => {
  const found = (text, phrase) =>
    sameTextFinder(text)(phrase).map(({ start, end }) => text.slice(start, end));

  test.each([
    ['## ', 'ZOË QUILL', ''],
    ['> by ', 'Zoë\r\n> Quill', '.'],
    ['**', 'Zoë** _Quill', '_'],
    ['', 'Zo&euml;&nbsp;Quill', ''],
    ['', 'Zoe\u0308 Qu\u00adill', "'s"],
    ['[cv](/people/', 'zoe-quill', '.pdf)'],
    ['[cv](https://x.test/?q=', 'Zo%C3%AB%20Quill', ')'],
    ['[', 'Zoë](/z) Quill', ''],
    ['', 'Zoë <b>Quill', '</b>'],
    ['![', 'Zoë Quill', ' at home](a.png)'],
    ['<!-- ', 'zoe_quill', ' -->'],
    ['---\nauthor: ', 'ZoeQuill', '\n---'],
  ])('%j%j%j', (before, written, after) => {
    expect(found(before + written + after, 'Zoë Quill')).toEqual([written]);
  });

  test('only whole words and whole numbers are found', () => {
    expect(found('Ann plans annual Anna', 'Ann')).toEqual(['Ann']);
    expect(found('$40,000 or 40000, not $40,000,000', '$40,000')).toEqual(['$40,000', '40000']);
    expect(found('Article 5 allows $5 and $5.50', '$5')).toEqual(['$5']);
  });

  test('a script without spaces is searched too', () => {
    expect(found('議長は山田太郎です', '山田太郎')).toEqual(['山田太郎']);
  });

  test('a mark is not text, and signs alone find nothing', () => {
    expect(found(`${M} is financial`, 'financial')).toEqual(['financial']);
    expect(found('a ** b', '**')).toEqual([]);
  });
});

test('likely secrets, contact details and sums are suggested', async () => {
  const text = `Mail ada@example.org or call +44 20 7946 0958 about $900. Key ${GITHUB_TOKEN}`;
  expect(
    (await suggestRedactions(text)).map((s) => [text.slice(s.start, s.end), s.category]),
  ).toEqual([
    ['ada@example.org', 'personal'],
    ['+44 20 7946 0958', 'personal'],
    ['$900', 'financial'],
    [GITHUB_TOKEN, 'security'],
  ]);
});

describe('following marks into the next text', () => {
  const follow = (earlier, later) =>
    followMarks(earlier, later).map((place) => place && later.slice(place.start, place.end));
  const published = `# Rules\n\nThe council borrowed ${M} for the work of the year.\n\nIt thanks ${M} and ${M}.\n`;
  const master =
    '# Rules\n\nThe council borrowed $9 for the roof for the work of the year.\n\nIt thanks Ada and Bo Quill.\n';
  const originals = ['$9 for the roof', 'Ada', 'Bo Quill'];

  test('an unredacted master file has the originals where the marks were', () => {
    expect(follow(published, master)).toEqual(originals);
    expect(followMarks(published, master).every((place) => place.exposed)).toBe(true);
  });

  test('also when it was edited, rewrapped and saved on Windows', () => {
    const edited = master.replace('# Rules', '# Rules\n\nNew.').replace('council ', 'council\n');
    expect(follow(published, `\uFEFF${edited}`.replaceAll('\n', '\r\n'))).toEqual(originals);
  });

  test('marks that are still marks are followed through a rewrite', () => {
    const later = `Debt: ${M}! Helpers: ${M}; ${M}`;
    expect(followMarks(published, later)).toEqual(
      findMarks(later).map((mark) => ({ ...mark, exposed: false })),
    );
  });

  test('marks that change places keep their identity', () => {
    const [a, b] = ['first loan to the north office', 'second gift for one south hall'].map(
      (words) => `Here is the ${words}: ${M}, as the ${words} shows.\n\n`,
    );
    const [first, second] = findMarks(b + a);
    expect(followMarks(a + b, b + a)).toMatchObject([second, first]);
  });

  test('a mark whose sentence is gone is lost, and nothing else is taken for it', () => {
    const later = published.replace(/The council.*\n\n/, '');
    expect(follow(published, later)).toEqual([null, M, M]);
  });
});
