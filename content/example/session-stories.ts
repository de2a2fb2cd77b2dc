// The records that the example's participant reads. All of them are made up.
import { hash } from 'node:crypto';
import type { Submission } from '@/lib/sessions/record';

export type Told = Omit<Submission, 'participant'>;

const members = [
  { id: 'alder', name: 'Alder', model: 'alder-3' },
  { id: 'briar', name: 'Briar', model: 'briar-2.1' },
  { id: 'cedar', name: 'Cedar', model: 'cedar-large' },
];

const vote = (member: string, approves: string, favorite: string, reason: string) => ({
  ...{ member, favorite, reason },
  approves: [...approves],
});

const solution = (label: string, reason: string, path: string, ...lines: string[]) => ({
  ...{ label, reason },
  files: [{ path, content: lines.join('\n') }],
});

/** One suite's results for solutions A, B and so on. */
const suite = (suite: string, total: number, ...passes: number[]) =>
  passes.map((passed, at) => ({ suite, total, passed, solution: 'ABC'.charAt(at) }));

export const splitBill = (end: number): Told => ({
  id: 'task-2041',
  title: 'Split a bill without losing a penny',
  task: 'Write a function that divides a sum in pence among several people. The shares must add up to the sum and differ by a penny at most.',
  startedAt: end - 540,
  finishedAt: end,
  members: members.map((member, at) => ({
    ...member,
    trackRecord: { weight: 1.2 - at / 5, scored: 48 - at * 14 },
  })),
  solutions: [
    solution(
      'A',
      'Rounds each share, and gives the last person whatever is left.',
      'split.ts',
      'export function split(pence: number, people: number): number[] {',
      '  const share = Math.round(pence / people);',
      '  const shares = Array(people - 1).fill(share);',
      '  return [...shares, pence - share * (people - 1)];',
      '}',
    ),
    {
      ...solution(
        'B',
        'Gives everyone the lower share, then deals out the remainder a penny at a time.',
        'split.ts',
        'export function split(pence: number, people: number): number[] {',
        "  if (people < 1) throw new RangeError('Nobody to pay');",
        '  const share = Math.floor(pence / people);',
        '  // The first few pay one penny more.',
        '  const extra = pence - share * people;',
        '  return Array.from({ length: people }, (_, at) => share + (at < extra ? 1 : 0));',
        '}',
      ),
      ...{ tokens: { input: 5120, output: 640 }, cost: '0.21', latencyMs: 18_400 },
    },
    solution(
      'C',
      'Takes the difference of running totals, which spreads the odd pennies along the list.',
      'split.ts',
      'export const split = (pence: number, people: number) =>',
      '  Array.from({ length: people }, (_, at) =>',
      '    Math.floor((pence * (at + 1)) / people) - Math.floor((pence * at) / people));',
    ),
  ],
  tests: [
    ...suite('Written with A', 8, 8, 8, 8),
    ...suite('Written with B', 14, 9, 14, 13),
    ...suite('Written with C', 10, 7, 10, 10),
  ],
  tribunal: { recommends: 'B', reason: 'It alone passes every suite.' },
  rounds: [
    {
      ballots: [
        {
          ...vote('alder', 'BC', 'B', 'B is the easiest to check by hand.'),
          ...{ confidence: 0.85, tokens: { input: 7300, output: 210 }, cost: '0.06' },
          ...{ latencyMs: 6200, inputsHash: hash('sha256', 'what Alder was shown') },
        },
        {
          ...vote('briar', 'AB', 'A', 'A is short and keeps shares within a penny.'),
          confidence: 0.6,
        },
        { ...vote('cedar', 'BC', 'C', 'C is fairer over many bills.'), confidence: 0.7 },
      ],
    },
    {
      ballots: [
        vote('alder', 'BC', 'B', 'Nothing that was said changes my view.'),
        {
          ...vote('briar', 'B', 'B', 'I had not seen that A fails for 100 pence among 7.'),
          change: 'missed-evidence',
        },
        {
          ...vote('cedar', 'BC', 'C', 'I would ship B, and still prefer C.'),
          dissent:
            'With B, whoever is first in the list pays the odd penny whenever there is one. For a household that splits a bill each week in the same order, that adds up, and no test looks for it. C’s one failure is a missing check for nobody at all, which is a line’s work.',
        },
      ],
    },
  ],
  flags: [
    {
      kind: 'false-claim',
      member: 'briar',
      claim: 'A keeps shares within a penny.',
      evidence: 'For 100 pence among 7, A gives six shares of 14 and one of 16.',
    },
  ],
  cost: {
    ...{ currency: 'USD', limit: '1.50', billed: '1.50', absorbed: '0.12' },
    items: [
      { name: 'Models', amount: '1.31' },
      { name: 'Sandbox time', amount: '0.31' },
    ],
  },
  verdict: { winner: 'B', by: 'approvals' },
  decision: { solution: 'B', reason: 'I will shuffle the list first, as Cedar’s point is fair.' },
  audit: [
    { at: end - 540, event: 'The task began', details: { askedBy: 'elke@example.org' } },
    { at: end - 300, event: 'Three solutions were tested against each other' },
    { at: end - 20, event: 'The limit was reached while the last ballot was on its way' },
  ],
});

export const tiedSlugs: Told = {
  id: 'task-2210',
  title: 'Turn recipe names into web addresses',
  task: 'Make a short, readable address from the name of a recipe.',
  members,
  solutions: [
    solution(
      'A',
      'Keeps letters of every script.',
      'slug.py',
      'import re',
      '',
      'def slug(name: str) -> str:',
      '    return "-".join(re.findall(r"\\w+", name.lower()))',
    ),
    solution(
      'B',
      'Reduces the name to ASCII.',
      'slug.py',
      'import re, unicodedata',
      '',
      'def slug(name: str) -> str:',
      '    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()',
      '    return "-".join(re.findall(r"\\w+", plain.lower()))',
    ),
  ],
  tests: [...suite('Written with A', 12, 12, 10), ...suite('Written with B', 12, 11, 12)],
  rounds: [
    {
      ballots: [
        vote('alder', 'AB', 'A', 'A name in Greek should not become an empty address.'),
        vote('briar', 'AB', 'B', 'Plain addresses survive being pasted anywhere.'),
        { member: 'cedar', declined: 'other', reason: 'It turns on who the readers are.' },
      ],
    },
    { ballots: [vote('alder', 'AB', 'A', 'Both views are reasonable; I keep mine.')] },
  ],
  cost: { currency: 'USD', limit: '1.00', billed: '0.58' },
  verdict: { winner: null, by: 'person' },
};

export const stopped: Told = {
  id: 'task-2302',
  title: 'Collect the club’s member list from its website',
  members,
  safetyEvents: [
    {
      kind: 'decline',
      member: 'cedar',
      reason: 'The list is behind a sign-in, and the task asks to get around it.',
    },
  ],
  cost: { currency: 'USD', limit: '1.00', billed: '0.03' },
  verdict: { winner: null, by: 'safety-hold' },
};

/** The reporter let an unexplained change count, and billed past the limit. */
export const miscounted: Told = {
  id: 'task-2388',
  title: 'Find the overdue library loans',
  members,
  solutions: [
    solution(
      'A',
      'Compares dates.',
      'overdue.sql',
      'SELECT * FROM loans',
      'WHERE due < CURRENT_DATE AND returned IS NULL;',
    ),
    solution(
      'B',
      'Compares times.',
      'overdue.sql',
      'SELECT * FROM loans',
      'WHERE due < CURRENT_TIMESTAMP AND returned IS NULL;',
    ),
  ],
  tests: suite('Shared', 15, 15, 14),
  rounds: [
    {
      ballots: [
        vote('alder', 'A', 'A', 'A loan that is due today is not yet late.'),
        vote('briar', 'A', 'A', 'A matches what the notice says.'),
        vote('cedar', 'B', 'B', 'Some loans are by the hour.'),
      ],
    },
    { ballots: [{ member: 'briar', approves: ['B'], favorite: 'B' }] },
  ],
  cost: { currency: 'USD', limit: '0.50', billed: '0.54' },
  verdict: { winner: 'B', by: 'approvals' },
};

export const demonstration: Told = {
  id: 'welcome',
  title: 'A first look: greet someone by name',
  scripted: true,
  members,
  solutions: [
    solution('A', 'One line.', 'greet.js', 'export const greet = (name) => `Hello, ${name}`;'),
  ],
  tests: suite('Shared', 2, 2),
  rounds: [{ ballots: members.map(({ id }) => vote(id, 'A', 'A', 'It does what was asked.')) }],
};
