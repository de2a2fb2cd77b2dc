import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SearchIndex } from '@/lib/search/search';
import { termsOf, tokenise } from '@/lib/search/tokens';

const index = new SearchIndex();
const search = (query, offset, limit) => index.search(query, offset, limit);
index.hold(
  [
    ['Article 1', 'Every vote is kept. See Article 2 §1 and again Article 2 §1.'],
    ['Article 2 §1', 'Die Geschäftsführung wohnt in der Straße.'],
    ['Article 3', '評議会は毎月開かれる。'],
    ['Article 4', 'สมาชิกทุกคนมีสิทธิออกเสียง'],
    ['Article 5', 'Ο Πρόεδρος и СОВЕТ, الْمَجْلِس, 평의회는, परिषद'],
    [
      'Article 6',
      `${'Filler words here. '.repeat(40)}The quorum is five. ${'More filler. '.repeat(40)}`,
    ],
  ].map(([label, text]) => ({ href: `#${label}`, source: 'Charter', label, title: '', text })),
);
const marked = ({ snippet }) =>
  snippet.marks.map(({ start, end }) => snippet.text.slice(start, end));

test.each([
  ['votes', 'Article 1', ['vote']],
  ['GESCHAFTS strasse', 'Article 2 §1', ['Geschäftsführung', 'Straße']],
  ['議会', 'Article 3', ['議会']],
  ['評議会', 'Article 3', ['評議会']],
  ['月', 'Article 3', ['月']],
  ['สิทธิ', 'Article 4', ['สิทธิ']],
  ['προεδρος совет', 'Article 5', ['Πρόεδρος', 'СОВЕТ']],
  ['المجلس', 'Article 5', ['الْمَجْلِس']],
  ['평의회', 'Article 5', ['평의회']],
  ['परिषद', 'Article 5', ['परिषद']],
  ['quorum', 'Article 6', ['quorum']],
])('%s is found and marked', (query, label, words) => {
  const { hits, approximate } = search(query, 0, 10);
  expect(hits.map((hit) => [hit.label, marked(hit)])).toEqual([[label, words]]);
  expect(approximate).toBe(false);
});

test('a long clause is cut around the match', () => {
  const { text } = search('quorum', 0, 1).hits[0].snippet;
  expect(text).toMatch(/^… .*The quorum is five.* …$/);
  expect(text.length).toBeLessThan(230);
});

test('a citation finds its clause first', () => {
  expect(search('article 2, section 1', 0, 5).hits[0].label).toBe('Article 2 §1');
  expect(search('Article 2 §1', 0, 5).hits.map(({ label }) => label)).toEqual([
    'Article 2 §1',
    'Article 1',
  ]);
});

test('a misspelling is answered, and said to be', () => {
  expect(search('quorem', 0, 5)).toMatchObject({ total: 1, approximate: true });
});

test.each(['', '  ', '.*(', 'vote zebra', '会議', '__proto__'])('%j finds nothing', (query) => {
  expect(search(query, 0, 5).total).toBe(0);
});

test('pages follow each other', () => {
  const labels = (offset, limit) => search('article', offset, limit).hits.map(({ label }) => label);
  expect([...labels(0, 4), ...labels(4, 4)]).toEqual(labels(0, 10));
  expect(labels(0, 10)).toHaveLength(6);
});

test('words that an item no longer holds are no longer found, even as a near spelling', () => {
  const own = new SearchIndex();
  const item = { href: '#a', source: 'Charter', label: 'A', title: '' };
  own.hold([
    { ...item, text: 'Paid to Hartwell.' },
    { ...item, href: '#b', text: 'Hartwell left.' },
  ]);
  expect(own.search('hartwell', 0, 5).total).toBe(2);
  own.hold([{ ...item, text: 'Paid to [redacted: personal].' }]);
  expect(
    ['hartwell', 'hartwel', 'hartwall', 'paid'].map((query) => own.search(query, 0, 5).total),
  ).toEqual([0, 0, 0, 1]);
});

test('plain text has the same terms by the quick way as by the full one', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aZ09 _-§·—’', 'x'.repeat(40), 'é', '議') });
  fc.assert(
    fc.property(text, (one) => {
      expect(termsOf(one)).toEqual(tokenise(one).map(({ term }) => term));
    }),
    { seed: 1 },
  );
});

test('an index that has been through changes answers as a new one does', () => {
  const words = fc.array(fc.constantFrom('seed', 'seeds', 'drawer', 'vote', 'rare'), {
    maxLength: 80,
  });
  const change = fc.tuple(fc.constantFrom(0, 1, 2), fc.array(words, { maxLength: 3 }));
  const hold = (index, [group, texts]) =>
    index.hold(
      texts.map((text, at) => ({
        href: `${group}.${at}`,
        source: '',
        label: '',
        title: '',
        text: text.join(' '),
      })),
      group,
    );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const [kept, fresh] = [new SearchIndex(), new SearchIndex()];
      for (const one of changes) hold(kept, one);
      for (const one of new Map(changes)) hold(fresh, one);
      for (const query of ['seed', 'drawer vote', 'rarr']) {
        const found = (index) =>
          index
            .search(query, 0, 9)
            .hits.map(({ href }) => href)
            .sort();
        expect(found(kept)).toEqual(found(fresh));
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a title outranks a text, a whole word a longer one, and a short text a long one', () => {
  const own = new SearchIndex();
  const filler = ' and so on'.repeat(30);
  own.hold(
    [
      ['longer word', 'Other', `Seedling${filler}`],
      ['long text', 'Other', `Seed${filler}`],
      ['short text', 'Other', 'Seed'],
      ['title', 'Seed', 'Seed'],
      ['another', 'Other', 'Seedling'],
    ].map(([href, title, text]) => ({ href, source: '', label: '', title, text })),
  );
  const order = own.search('seed', 0, 5).hits.map(({ href }) => href);
  expect(order.filter((href) => href !== 'another')).toEqual([
    'title',
    'short text',
    'long text',
    'longer word',
  ]);
});
