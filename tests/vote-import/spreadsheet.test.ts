import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readVotes } from '@/lib/vote-import/read';
import { hasShared, sharedText } from '../support/shared';
import { lines, read } from './reading';

const COUNTS = { Budget: { approve: 2, reject: 1 }, Hall: { reject: 1, abstain: 1, missing: 1 } };
const WIDE = [
  ['Member', 'Budget', 'Hall'],
  ['Núñez, Ana', 'Aye', 'No'],
  ['Ben', 'No', 'Abstain'],
  ['Chloé', 'Aye', ''],
];
const TALL = [
  ['Motion', 'Núñez, Ana', 'Ben', 'Chloé', 'Result'],
  ['Budget', 'yes', 'no', 'yes', 'approved'],
  ['Hall', 'no', 'abstain', 'NA', 'rejected'],
];
const LONG = [
  ['motion_title', 'voterName', 'VOTE'],
  ...WIDE.slice(1).flatMap(([name, budget, hall]) => [
    ['Budget', name, budget],
    ['Hall', name, hall],
  ]),
];

test('any shape, however it was saved, gives the same counts', async () => {
  const saving = fc.record({
    rows: fc.constantFrom(WIDE, TALL, LONG),
    delimiter: fc.constantFrom(',', ';', '\t'),
    record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
    bom: fc.boolean(),
    quoted: fc.boolean(),
    above: fc.subarray([['Spring meeting, 2031'], [], ['Exported by:', 'the secretary']]),
    below: fc.subarray([[], ['Total', '2'], ['Source: the minute book']]),
    padded: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(saving, async ({ rows, above, below, padded, ...options }) => {
      const width = rows[0].length + 1;
      const all = [...above, ...rows, ...below].map((row) =>
        padded ? Array.from({ length: width }, (_, at) => row[at] ?? '') : row,
      );
      const { counts, asked, members } = await read(stringify(all, options));
      expect({ counts, asked }).toEqual({ counts: COUNTS, asked: [] });
      expect(members).toEqual(['Núñez, Ana', 'Ben', 'Chloé']);
    }),
    { seed: 11, numRuns: 400 },
  );
});

describe('what is uncertain is asked', () => {
  test('a word, once for all its cells', async () => {
    const file = lines('Name,Vote', 'Ana,Paired', 'Ben,PAIRED', 'Cy,Aye');
    const before = await read(file);
    expect(before.asked).toEqual(['word:paired']);
    expect(before.items[0]).toMatchObject({ unread: 2, score: 'not yet counted' });
    const after = await read(file, { map: ['word:Paired=absent'] });
    expect(after.counts).toEqual({ votes: { approve: 1, absent: 2 } });
  });

  test('0 and 1, where there are other numbers', async () => {
    const file = lines('mp,A,B', 'Ana,1,-1', 'Ben,0,-1', 'Cy,1,-1', 'Di,-1,1');
    expect((await read(file)).asked).toEqual(['word:1', 'word:0', 'word:-1']);
    const { counts } = await read(file, {
      map: ['word:1=approve', 'word:0=abstain', 'word:-1=reject'],
    });
    expect(counts).toEqual({
      A: { approve: 2, abstain: 1, reject: 1 },
      B: { approve: 1, reject: 3 },
    });
  });

  test('whether the rows are members or motions', async () => {
    const file = lines(',Oak,Elm', 'Fir,yes,no', 'Ash,yes,yes');
    expect((await read(file)).asked).toEqual(['column:1']);
    expect((await read(file, { map: ['column:1=member'] })).members).toEqual(['Fir', 'Ash']);
    expect((await read(file, { map: ['column:1=motion'] })).members).toEqual(['Oak', 'Elm']);
  });

  test('a second column that reads like votes', async () => {
    const file = lines('Name,Paid up,Vote', 'Ana,yes,no', 'Ben,yes,no');
    expect((await read(file)).asked).toEqual(['column:paid up']);
    expect((await read(file, { map: ['column:Paid up=ignore'] })).counts).toEqual({
      votes: { reject: 2 },
    });
  });

  test('a title that may be a form of address', async () => {
    const file = lines('Title,Name,Vote', 'Ms,Ana,aye', 'Mr,Ben,aye');
    expect((await read(file)).asked).toEqual(['column:title']);
  });

  test('headings in another language, and named options', async () => {
    const file = lines('Mitglied;Stimme', 'Ana;Rot', 'Ben;Blau', 'Cy;rot');
    expect((await read(file)).asked).toEqual(['column:mitglied', 'column:stimme']);
    const map = [
      'column:Mitglied=member',
      'column:Stimme=votes',
      'word:rot=option',
      'word:blau=option',
    ];
    expect((await read(file, { map })).counts).toEqual({
      Stimme: { 'option:rot': 2, 'option:blau': 1 },
    });
  });

  test('the order of day and month, unless another date settles it', async () => {
    const file = (second) =>
      lines('Motion,Date,Ana,Ben', 'Budget,01/02/2031,aye,aye', `Hall,${second},no,no`);
    expect((await read(file('03/04/2031'))).asked).toEqual(['dates']);
    expect((await read(file('03/04/2031'), { map: ['dates=month-first'] })).items[0].date).toBe(
      '2031-01-02',
    );
    expect((await read(file('23/04/2031'))).items[0].date).toBe('2031-02-01');
  });

  test('two rows with one name', async () => {
    const file = lines('Name,Ward,Vote', 'Jo Lee,North,aye', 'Jo Lee,South,no', 'Ana,East,no');
    expect((await read(file)).asked).toEqual(['name:jo lee']);
    const two = await read(file, { map: ['name:jo lee=several'] });
    expect(two.members).toEqual(['Jo Lee (North)', 'Jo Lee (South)', 'Ana']);
    expect((await read(file, { map: ['name:jo lee=one'] })).asked).toEqual(['cell:3:3']);
  });

  test('the motion of rows below a merged cell', async () => {
    const file = lines('Motion,Name,Vote', 'Budget,Ana,aye', ',Ben,aye', 'Hall,Ana,no', ',Ben,no');
    expect((await read(file)).asked).toContain('unnamed');
    expect((await read(file, { map: ['unnamed=above'] })).counts).toEqual({
      Budget: { approve: 2 },
      Hall: { reject: 2 },
    });
  });
});

test('one title on two days is two votes, and the times of single ballots are not', async () => {
  const twice = lines(
    'Date,Motion,Name,Vote',
    '2031-01-05,Minutes,Ana,aye',
    '2031-02-05,Minutes,Ana,no',
  );
  expect((await read(twice)).items.map(({ date }) => date)).toEqual(['2031-01-05', '2031-02-05']);
  const form = lines('Timestamp,Name,Vote', '2031-01-05 10:00,Ana,aye', '2031-01-06 09:30,Ben,aye');
  expect((await read(form)).items).toMatchObject([{ date: '2031-01-06', score: 'approve, 2–0' }]);
});

test.each(
  [
    [lines('Ana,aye', 'Ben,no'), /no row of headings/],
    [lines('Ana,1,0', 'Ben,0,1'), /no row of headings/],
    [lines('Name,A,B', 'Lee, Jo,1,0'), /Line 2 has 4 cells/],
    [lines('Name,Vote', '"Ana,aye', 'Ben,no'), /never closed/],
    [lines('Name,Vote', ',aye'), /Line 2 has a vote but names no member/],
    ['Name,Vote', /no table of votes/],
    ['PK\u0003\u0004\0\0', /not plain text/],
    ['é'.repeat(6 * 1024 * 1024), /limit of 10 MB/],
  ].map(([file, reason]) => ({ file, reason })),
)('is refused with $reason', async ({ file, reason }) => {
  await expect(read(file)).rejects.toThrow(reason);
});

test('a table with more ballots than may be written is refused', async () => {
  await expect(readVotes(stringify(WIDE), 'votes.csv', {}, 5)).rejects.toThrow(
    /6 ballots, past the limit of 5/,
  );
});

test('a wrong answer is refused, and one that fits nothing is pointed out', async () => {
  const file = lines('Name,Vote', 'Ana,Paired');
  await expect(read(file, { map: ['word:paired=perhaps'] })).rejects.toThrow(/not an answer/);
  expect((await read(file, { map: ['word:pared=absent'] })).warnings.join()).toMatch(
    /"word:pared" was not used/,
  );
});

describe.skipIf(!hasShared)('real divisions give their official totals', () => {
  test('the Commons, wide', async () => {
    const { items, members, asked } = await read(
      sharedText('samples/votes/uk-commons-2019-03-27-wide.csv'),
    );
    const official = /recount matches\): (.*)/.exec(sharedText('samples/SOURCES.tsv'))[1].trim();
    expect(
      items.map(({ title, count }) => `${title} ${count.approve}-${count.reject}`).join(', '),
    ).toBe(official);
    expect([members.length, asked]).toEqual([602, []]);
  });

  test('the Senate, long', async () => {
    const { items, counts } = await read(sharedText('samples/votes/us-senate-2016-vote-84.csv'));
    expect(Object.values(counts)).toEqual([{ approve: 56, reject: 41, missing: 3 }]);
    expect(items[0]).toMatchObject({
      date: '2016-05-24',
      title: expect.stringMatching(/^Senate Vote #84/),
    });
  });
});

test('a second row that only opens like the first is asked about', async () => {
  const file = lines('Member,Vote', 'Ana,Aye', 'Ben,No', 'Cy,No', 'Ana,Aye (withdrawn)');
  expect((await read(file)).asked).toEqual(['cell:5:2']);
  expect((await read(file, { map: ['cell:5:2=missing'] })).counts.votes).toEqual({
    reject: 2,
    missing: 1,
  });
});

test('a motion with one item ratified and another declined is asked about', async () => {
  const file = lines(
    'Motion,Item,Ana,Ben,Architect',
    'Motion 1,Roof,Aye,Aye,Ratified',
    'Motion 1,Gate,Aye,Aye,Declined',
  );
  expect((await read(file)).asked).toEqual(['decision:motion 1']);
  const { motions } = await read(file, { map: ['decision:motion 1=ratified'] });
  expect(motions[0].decision).toMatchObject({ outcome: 'ratified', words: 'Ratified\nDeclined' });
});
