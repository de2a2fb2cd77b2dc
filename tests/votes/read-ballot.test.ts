import { expect, test } from 'vitest';
import { ballotPrompt } from '@/lib/votes/prompts';
import { readBallot, readStamp, stampFlags } from '@/lib/votes/read-ballot';
import { hasShared, REAL_RECORD, sharedText } from '../support/shared';
import { motion, refusedBy } from './made-up';

const plain = { picks: 1, options: [] };
const paper = {
  mark: 'Motion 7',
  member: 'Ash',
  others: ['Birch', 'Ash Two'],
  items: [plain],
  zone: 'America/Chicago',
};
const form = (body, who = 'Ash') =>
  `BALLOT | Motion 7 | ${who} | 2030-03-04 10:00 UTC\n${body}\nEND OF BALLOT`;
const choice = (answer, item = plain) =>
  readBallot(form(`ITEM 1: ${answer}`), { ...paper, items: [item] }).choices[0];
const seconds = (iso) => Date.parse(iso) / 1000;

const FULL = form(
  'MODEL: ash-2.1\nITEM 1: REVISE\nCONDITIONS: Two coats.\nAnd primer.\nREASONS: It rains.\nJUDGEMENT: PARTLY ANSWERED',
);

test('reads every part of the form', () => {
  expect(readBallot(FULL, paper)).toEqual({
    ...{
      choices: [['revise']],
      judgement: 'partly-answered',
      conditions: 'Two coats.\nAnd primer.',
    },
    ...{ model: 'ash-2.1', stampedAt: seconds('2030-03-04T10:00Z'), flags: [], doubts: [] },
  });
});

test.each([
  ['CRLF and a byte-order mark', `\uFEFF${FULL.replaceAll('\n', '\r\n')}`],
  ['bold, in a quote', FULL.replace(/^([A-Z 1]+:)/gm, '**$1**').replace(/^/gm, '> ')],
  [
    'a code fence and small talk',
    `Here you are:\n\`\`\`text\n${FULL}\n\`\`\`\nItem 1: reject, you might say.`,
  ],
  ['no-break spaces', FULL.replaceAll(' ', '\u00A0')],
])('reads it alike with %s', (_, pasted) => {
  expect(readBallot(pasted, paper)).toEqual(readBallot(FULL, paper));
});

test('is unverified without its header or its last line', () => {
  expect(readBallot('ITEM 1: APPROVE\nEND OF BALLOT', paper).flags).toEqual(['no-header']);
  expect(readBallot(FULL.replace('END OF BALLOT', ''), paper).flags).toEqual(['no-end']);
});

test.each([
  ['Birch', 'votes.own-name'],
  ['Ash Two', 'votes.own-name'],
  ['Ash for Birch', 'votes.own-name'],
  ['ASH-2.1 Turbo', null],
])('a header in the name of %s is refused by %s', (who, rule) => {
  expect(refusedBy(() => readBallot(form('ITEM 1: APPROVE', who), paper))).toBe(rule);
});

test('a ballot drafted for another member in the same reply is not counted', () => {
  const read = readBallot(`${form('ITEM 1: REJECT', 'Birch')}\n${FULL}`, paper);
  expect(read.choices).toEqual([['revise']]);
  expect(read.doubts.join()).toContain('in the name of Birch');
});

test('a ballot for another motion, or two at once, is refused', () => {
  expect(refusedBy(() => readBallot(FULL.replace('Motion 7', 'Motion 70'), paper))).toBe(
    'votes.other-motion',
  );
  expect(refusedBy(() => readBallot(`${FULL}\n${FULL}`, paper))).toBe('votes.one-ballot');
});

test.each([
  ['Approve. It is sound.', ['approve']],
  ['NO OBJECTION', ['no-objection']],
  ['approve as revised', ['revise']],
  ['APPROVE, if it stays dry', []],
  ['I cannot approve', []],
  ['APPROVE or REJECT', []],
  ['APPROVE\nITEM 1: REJECT', []],
  ['ABSENT', []],
])('%j is read as %j', (answer, positions) => {
  expect(choice(answer)).toEqual(positions);
});

test.each([
  ['B', ['option:1']],
  ['Option A and C', ['option:0', 'option:2']],
  ['Black and white', ['option:1']],
  ['A. Red', ['option:0']],
  ['no', ['option:2']],
  ['abstain', ['abstain']],
  ['A. Black and white', []],
  ['A, B, C', []],
  ['A, Z', []],
  ['approve', []],
])('among options, %j is read as %j', (answer, positions) => {
  const options = ['Red', 'Black and white', 'No'].map((name, id) => ({ id: `${id}`, name }));
  expect(choice(answer, { picks: 2, options })).toEqual(positions);
});

test('the prompt itself, pasted back, chooses nothing', () => {
  const made = motion();
  const read = readBallot(ballotPrompt('The Grove', made, 'Ash'), paper);
  expect(read).toMatchObject({ choices: [[]], model: null, conditions: null, stampedAt: null });
});

test.each([
  ['March 4, 2030 at 5:06 PM CST', '2030-03-04T23:06Z'],
  ['2030-03-04 16:11 -05:00', '2030-03-04T21:11Z'],
  ['2030-03-04 16:11', '2030-03-04T22:11Z'],
  ['March 4, 2030, 5:XX PM CST', null],
  ['03/04/2030 10:00 UTC', null],
  ['March 4, 2030, 5:06 PM', null],
  ['0001-01-01 00:00', null],
  ['1900-01-01 00:00', null],
  ['9999-12-31 23:59 -12:00', null],
])('the stamp %j is %s', (stamp, time) => {
  expect(readStamp(stamp, paper.zone)).toBe(time && seconds(time));
});

test('a stamp is flagged only when it is out by more than its own minute', () => {
  expect([940, 941, 2060, 2061].map((stamp) => stampFlags(stamp, 1000, 2000))).toEqual([
    ['stamped-before-opening'],
    [],
    [],
    ['stamped-after-arrival'],
  ]);
});

test.skipIf(!hasShared)('reads the two ballots that the real record quotes', () => {
  const quoted = sharedText(REAL_RECORD).match(/^> BALLOT \|[^]*?END OF BALLOT/gm);
  const read = (pasted, member) =>
    readBallot(pasted, { ...paper, mark: 'Decision 4', member, others: ['Claude'] });
  expect(read(quoted[0], 'Gemini')).toMatchObject({
    choices: [['approve']],
    flags: [],
    stampedAt: seconds('2026-09-26T22:06Z'),
  });
  expect(read(quoted[1], 'GPT')).toMatchObject({
    choices: [['revise']],
    model: 'GPT-5.6 Luna',
    stampedAt: seconds('2026-09-26T21:11Z'),
  });
});
