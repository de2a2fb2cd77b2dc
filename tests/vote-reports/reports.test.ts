import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, test } from 'vitest';
import { dissentMatrix, memberRecords, spread } from '@/lib/vote-reports/dissent';
import { votingTableText } from '@/lib/vote-reports/plain';
import { motionHeading, pollsOf } from '@/lib/vote-reports/polls';
import { newSite, refusal } from '../support/site';
import { pageText, visit } from '../support/visit';

const FILE = [
  'Motion,Date,Ana,Ben,=Cy(),Architect',
  'Motion 1. Budget,2029-01-10,aye,aye,no,ratified',
  'Motion 2. <b>Hall</b>,2029-02-10,no,aye,no,declined',
  '"@Fees;=1+1",2029-03-10,aye,no,abstain,',
].join('\n');

let site, cast;
beforeAll(async () => {
  ({ site, cast } = await newSite({ zone: 'America/Chicago' }));
  await site.run('import.file', { source: FILE }, 'host');
  await site.run(
    'import.past-motion',
    { number: 5, kind: 'design', items: [{ tally: '3-0', position: 'approve' }] },
    cast.architect,
  );
});

const listed = async (input) =>
  (await site.ask('votes.list', input)).items.map((motion) => motion.number);

describe('the list', () => {
  test.each([
    [{}, [5, null, 2, 1]],
    [{ outcome: 'declined' }, [2]],
    [{ kind: 'design' }, [5]],
    [{ advice: 'approve' }, [5, 1]],
    [{ advice: 'tied' }, [null]],
    [{ advice: 'dissent' }, [2, 1]],
    [{ from: '2029-02-10', to: '2029-02-10' }, [2]],
    [{ to: '2029-02-09' }, [1]],
  ])('filtered by %o', async (filter, numbers) => expect(await listed(filter)).toEqual(numbers));

  test('filtered by member', async () => {
    const [{ id }] = (await site.ask('votes.members', {})).items;
    expect(await listed({ member: id })).toEqual([null, 2, 1]);
  });

  test.each([{}, { advice: 'dissent' }])('is whole when paged: %o', async (filter) => {
    const numbers = [];
    for (let cursor; cursor !== null;) {
      const page = await site.ask('votes.list', { ...filter, cursor, limit: 1 });
      numbers.push(...page.items.map(({ number }) => number));
      cursor = page.next;
    }
    expect(numbers).toEqual(await listed(filter));
  });

  test('refuses a day that does not exist, and knows no other motions', async () => {
    expect((await refusal(site.ask('votes.list', { from: '2029-02-30' }))).fields[0].path).toBe(
      'from',
    );
    for (const path of ['/votes/3', '/votes/99999999999', '/votes/members/nobody']) {
      expect((await visit(site, path)).status).toBe(404);
    }
  });
});

test('the dissent matrix compares sides alone', async () => {
  const polls = (await site.ask('votes.list', {})).items.flatMap(pollsOf);
  const { records, pairs } = dissentMatrix(polls, memberRecords(polls));
  expect(records.map(({ member, minority }) => [member.name.text, minority])).toEqual([
    ['Ben', 1],
    ['=Cy()', 1],
    ['Ana', 0],
  ]);
  expect(pairs[0]).toEqual([null, { shared: 2, apart: 2 }, { shared: 3, apart: 2 }]);
  expect(pairs[2][1]).toEqual({ shared: 2, apart: 1 });
});

test('a large body is drawn from end to end', () => {
  expect(spread([...Array(601).keys()], 4)).toEqual([0, 200, 400, 600]);
});

test('no cell of the CSV is a formula, whichever separator opens it', async () => {
  const csv = await pageText(site, '/votes.csv');
  const rows = parse(csv, { bom: true, columns: true });
  expect(rows).toHaveLength(10);
  expect(rows[2]).toMatchObject({
    Member: "'=Cy()",
    Vote: 'reject',
    Date: '2029-01-10',
    Standing: 'minority',
    Tally: 'approve, 2–1',
  });
  expect(csv).toContain(`"'@Fees;=1+1"`);
  expect(rows.flatMap(Object.values).filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
});

test('the JSON follows the filters', async () => {
  const { motions } = await (await visit(site, '/votes.json?outcome=ratified&member=')).json();
  expect(motions).toMatchObject([
    { number: 1, items: [{ count: { approve: 2, reject: 1 }, advice: ['approve'] }] },
  ]);
});

test('every output gives one score, with its kind and what was verified', async () => {
  const motion = await site.ask('votes.get', { motion: '2' });
  expect(motionHeading(motion)).toBe('Motion 2. <b>Hall</b>');
  const paths = [
    '/votes',
    '/votes/2',
    `/votes/members/${motion.roster[0].id}`,
    '/votes.csv',
    '/votes.json',
  ];
  const outputs = await Promise.all(paths.map((path) => pageText(site, path)));
  for (const output of [...outputs, votingTableText(motion)]) {
    for (const words of ['reject, 2–1', 'kind was not stated', 'who cast 3 imported ballots'])
      expect(output).toContain(words);
  }
  for (const page of outputs.slice(0, 3)) expect(page).not.toMatch(/<b>| style=/);
});
