import { expect, test } from 'vitest';
import { readCell, readDecision } from '@/lib/vote-import/cell-words';

test.each([
  ['YEA', 'approve'],
  ['In favour', 'approve'],
  ['1,00', 'approve'],
  ['0.00E+00', 'reject'],
  ['Nay', 'reject'],
  ['No objection', 'no-objection'],
  ['Not Voting', 'missing'],
  ['—', 'missing'],
  ['amend (by post)', 'revise'],
  ['Approve as revised', 'revise'],
  ['mover, abstained', 'abstain'],
  ['approved, with two conditions', 'approve'],
  ['approved, amended the second part', 'approve'],
])('%s is certainly %s', (cell, position) => {
  expect(readCell(cell)).toMatchObject({ position, certain: true });
});

test.each([
  'approve?',
  'not approved',
  'approved, then withdrew',
  'approve if the fee is cut',
  'approved; abstained on part two',
  'approves the amendments',
  'yes and no',
  'no comment',
  'No vote',
  'No. 2',
  'Aye (paired)',
  'Yes (void)',
  'approved, in part',
  'Present',
  'Paired',
  'x',
  '2',
  '~~approve~~',
  'constructor',
])('%s is never guessed', (cell) => expect(readCell(cell)?.certain).not.toBe(true));

test.each([
  ['proposed and accepted', 'ratified'],
  ['Vetoed', 'declined'],
  ['proposer', 'undecided'],
  ['pending', 'undecided'],
  ['awaiting ratification', 'undecided'],
  ['not ratified', null],
  ['Ratification deferred', null],
  ['Acceptance expected', null],
  ['Accepted in part', null],
  ['Vetoed, overridden', null],
  ['pending; ratified 3 May', null],
  ['accepted part one; declined part two', null],
  ['broke the tie', null],
])("the architect's %s is %s", (cell, outcome) => expect(readDecision(cell)).toBe(outcome));
