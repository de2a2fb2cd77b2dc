import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasShared, REAL_RECORD, sharedPath, sharedText } from '../support/shared';
import { htmlOf, parse, shownText } from './support';

const filesIn = (folder) =>
  hasShared ? readdirSync(sharedPath(folder)).map((name) => `${folder}/${name}`) : [];
const wordsOf = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** The words of a file that a reader should see, worked out with no Markdown parser. */
function visibleWords(source) {
  const pieces = source.replaceAll('\r', '').split(/^ *(?:```|~~~).*$/m);
  const prose = (text) =>
    text
      .replace(/<!--.*?-->/gs, ' ')
      .replace(/<\/?(?:a|sup)\b[^>]*>/g, ' ')
      .replace(/^\[[^\]^]+\]: \S+$/gm, ' ')
      .replace(/\]\((?:[^()\s]|\([^()]*\))*\)|\]\[[^\]^]*\]/g, ' ')
      .replace(/\{#[\w-]+/g, ' ')
      .replace(/^[ >]*\d+\. /gm, ' ')
      .replace(/&\w+;/g, ' ');
  return pieces.flatMap((piece, at) => wordsOf(at % 2 ? piece : prose(piece)));
}

describe.skipIf(!hasShared)('real documents', () => {
  const files = [
    REAL_RECORD,
    ...filesIn('samples/constitutions'),
    ...filesIn('samples/history/homebrew'),
  ];

  test.each(files)('%s shows every word in order, and its links land', async (file) => {
    const source = sharedText(file);
    const html = await htmlOf(source);
    // Front matter is written above the title and shown below it.
    const shown = wordsOf(
      shownText(
        html.replace(
          /(<h1>.*?<\/h1>)(.*?)(<details class="front-matter">.*?<\/details>)/s,
          '$3$1$2',
        ),
      ),
    ).join('');
    const words = visibleWords(source);
    let at = 0;
    for (const [index, word] of words.entries()) {
      const next = shown.indexOf(word, at);
      // Only a list's number or a label of the page may come between two words.
      if (next < 0 || next - at > 20)
        expect.fail(`Lost: ${words.slice(index, index + 8).join(' ')}`);
      at = next + word.length;
    }
    expect(at).toBe(shown.length);

    const ids = new Set(Array.from(html.matchAll(/ id="([^"]*)"/g), ([, id]) => id));
    const targets = Array.from(html.matchAll(/ href="#([^"]*)"/g), ([, id]) => id);
    expect(targets.filter((id) => !ids.has(id))).toEqual([]);
  });

  test('the real record has its public anchors, and no link to a number that was taken over', async () => {
    const { clauses, references } = await parse(sharedText(REAL_RECORD));
    expect(clauses.map(({ anchor }) => anchor)).toEqual(
      expect.arrayContaining(['article-16', 'article-16-5', 'article-19-part-b-3', 'motion-28']),
    );
    const doubted = references.filter(({ doubt }) => doubt && doubt !== 'unknown');
    expect(doubted).toMatchObject([
      { within: 'article-20', text: 'Article 19', anchor: null },
      { within: 'motion-9', text: 'Motion 4', anchor: null },
    ]);
  });
});
