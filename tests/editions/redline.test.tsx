import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Redline } from '@/components/redline/redline';
import { redline } from '@/lib/editions/redline';
import { diffWords } from '@/lib/editions/word-diff';
import { CHARTER, outline } from './charter';

const rowsFor = async (next) => redline(await outline(CHARTER), await outline(next));
const changesFor = async (next) => (await rowsFor(next)).filter((row) => row.state !== 'unchanged');
const textOf = (runs, change) =>
  runs.filter((run) => run.change === change).map((run) => run.text.trim());

test('only the words that changed are marked', async () => {
  const [change, ...rest] = await changesFor(CHARTER.replace('each spring', 'each autumn'));
  expect(rest).toEqual([]);
  expect(change).toMatchObject({
    state: 'reworded',
    now: { anchor: 'article-2-1' },
    unseen: false,
  });
  expect([textOf(change.words, 'removed'), textOf(change.words, 'added')]).toEqual([
    ['spring'],
    ['autumn'],
  ]);
});

test('line endings and wrapping are no change', async () => {
  const next = `\uFEFF${CHARTER.replace('by the clerk', 'by\nthe clerk')}`.replaceAll('\n', '\r\n');
  expect(await changesFor(next)).toEqual([]);
});

test.each([
  ["a link's target", CHARTER.replace('harbour.test', 'elsewhere.test'), 'elsewhere'],
  [
    'a target and words at once',
    CHARTER.replace('harbour.test', 'elsewhere.test').replace('leaves', 'quits'),
    'elsewhere',
  ],
  ['a comment', CHARTER.replace('new reader.', 'new reader. <!-- whisper -->'), 'whisper'],
  ['a comment in a new clause', `${CHARTER}- **Motion 2. Oars.** <!-- whisper -->\n`, 'whisper'],
  ['front matter', `---\nby: whisper\n---\n${CHARTER}`, 'whisper'],
])('a change to %s is shown', async (_, next, word) => {
  const html = renderToStaticMarkup(<Redline rows={await rowsFor(next)} />);
  expect(html).toMatch(new RegExp(`<ins>[^<]*${word}`));
});

test('a move, a renumbering and a removal are said in words', async () => {
  const [first, second] = CHARTER.match(/## Article[^#]*/g);
  const next = CHARTER.replace(
    first + second,
    second.replace('Article 2', 'Article 1') + first.replace('Article 1', 'Article 2'),
  ).replace(/- \*\*Motion 1.*\n/, '');
  const html = renderToStaticMarkup(<Redline rows={await rowsFor(next)} href="/c" />);
  expect(html).toContain('moved, renumbered; it was Article');
  expect(html).toContain('<strong>Motion 1</strong> removed');
  expect(html).toContain('Unchanged: <a href="/c#');
  expect(html).not.toContain('style=');
});

test('both texts can be read back from a comparison', () => {
  const text = fc
    .array(fc.constantFrom('the', 'oar', 'boat', ',', ' ', ' ', '\n', '議'))
    .map((w) => w.join(''));
  const without = (runs, change) =>
    runs
      .filter((run) => run.change !== change)
      .map((run) => run.text)
      .join('');
  const bare = (value) => value.replace(/\s/g, '');
  fc.assert(
    fc.property(text, text, (before, after) => {
      const runs = diffWords(before, after);
      expect(bare(without(runs, 'added'))).toBe(bare(before));
      expect(bare(without(runs, 'removed'))).toBe(bare(after));
    }),
    { seed: 28, numRuns: 500 },
  );
});

test('a long clause with many changes is still compared word by word', () => {
  const lines = (word) =>
    Array.from({ length: 300 }, (_, n) => `Row ${n} is ${n % 2 ? `${word} ${word}` : 'kept'}\n`);
  const runs = diffWords(lines('red').join(''), lines('blue').join(''));
  expect(textOf(runs, 'added')).toEqual(Array(150).fill('blue blue'));
});

test('a long redline under review comes in pages, which together hold every change', async () => {
  const added = Array.from({ length: 1200 }, (_, at) => `## Annex ${at + 1}\n\nItem${at}.\n`);
  const rows = await rowsFor(`${CHARTER}\n${added.join('\n')}`);
  const [first, second] = [undefined, 1000].map((cursor) =>
    renderToStaticMarkup(<Redline rows={rows} paged={{ path: '/changes', cursor }} />),
  );
  expect(first).toContain('This one has 1 to 999 of 1200.');
  expect(first).toContain('href="/changes?cursor=1000"');
  expect(second).toContain('This one has 1000 to 1200 of 1200.');
  expect(second).not.toContain('Next page');
  expect((first + second).match(/Item\d+/g)).toHaveLength(1200);
});
