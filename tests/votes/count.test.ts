import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { count, positionsByMember, THRESHOLDS } from '@/lib/votes/count';
import { isOption, optionId, PLAIN_POSITIONS, readPosition } from '@/lib/votes/position';
import { readFigures, scoreText } from '@/lib/votes/score';
import { hasShared, sharedJson } from '../support/shared';

const nameOf = (position) => (isOption(position) ? optionId(position) : position);

/** One member for each choice; null is a member from whom nothing came. */
function counted(choices, terms = {}) {
  return count({
    roster: choices.map((_, at) => `m${at}`),
    ballots: choices.flatMap((choice, at) =>
      choice ? { member: `m${at}`, sequence: at, positions: [choice].flat() } : [],
    ),
    ...terms,
  });
}
const score = (choices, terms) => scoreText(counted(choices, terms), nameOf);
const options = (letters) => [...letters].map((letter) => `option:${letter}`);

describe.skipIf(!hasShared)('the shared cases', () => {
  test.each(hasShared ? sharedJson('cases/votes.json').items : [])('$name', (item) => {
    const result = count({
      roster: item.roster,
      steward: item.steward,
      stated: item.stated && { figures: readFigures(item.stated), position: null },
      tieBreak: item.tieBreak && [item.tieBreak],
      ballots: item.ballots.map(({ member, position, verified }, sequence) => ({
        ...{ member, sequence, unverified: verified === false },
        positions: [isOption(position) ? position : readPosition(position)],
      })),
    });
    const { minority, abstained, noObjection, missing, unverified, leading } = result;
    expect({
      ...{ minority, abstained, noObjection, missing, unverified, leading },
      count: Object.fromEntries(
        result.tallies.map(({ position, members }) => [position, members.length]),
      ),
      score: /\d+(–\d+)+/.exec(scoreText(result, nameOf))?.[0],
      tied: result.result === 'tied',
      inquorate: result.result === 'inquorate',
      outcome: result.tieBreak[0],
      decidedBy: result.tieBreak.length > 0 ? 'architect' : undefined,
      stewardVotedEarly: result.stewardVotedEarly,
      statedDiffers: result.statedDiffers,
    }).toEqual({
      ...{ abstained: [], noObjection: [], missing: [], unverified: [] },
      ...{ tied: false, inquorate: false, stewardVotedEarly: false, statedDiffers: false },
      ...item.expect,
    });
  });
});

test.each([
  ['plurality', ['approve', 'approve', 'revise', 'reject'], 'approve, 2–1–1'],
  ['majority', ['approve', 'approve', 'revise', 'reject'], 'approve, 2–1–1, short of a majority'],
  ['majority', ['approve', 'approve', 'reject', 'abstain'], 'approve, 2–1'],
  ['majority', ['approve', 'reject'], 'tied 1–1 between approve and reject'],
  [
    'majority',
    ['approve', 'revise', 'reject'],
    'short of a majority (approve 1, reject 1, revise 1)',
  ],
  ['two-thirds', ['revise', 'revise', 'approve'], 'revise, 2–1'],
  [
    'two-thirds',
    ['approve', 'approve', 'approve', 'reject', 'reject'],
    'approve, 3–2, short of two thirds',
  ],
  ['two-thirds', ['approve', 'reject'], 'short of two thirds (approve 1, reject 1)'],
  ['unanimous', ['approve', 'approve', 'recused'], 'approve, 2–0'],
  ['unanimous', ['approve', 'approve', null], 'approve, 2–0, short of unanimity'],
  ['plurality', ['approve', 'approve', null, 'absent'], 'no quorum (approve 2)'],
  ['plurality', ['abstain', 'no-objection', null], 'no position taken'],
])('by %s, %j is "%s"', (threshold, choices, words) => {
  expect(score(choices, { threshold })).toBe(words);
});

test('picking several fills the places from the top', () => {
  const result = counted([options('AB'), options('AB'), options('AC')], { picks: 2 });
  expect(scoreText(result, nameOf)).toBe('A and B (A 3, B 2, C 1)');
  expect(result.minority).toEqual(['m2']);
});

test('a tie for the last place is left to the architect, and stays out of the advice', () => {
  const result = counted([options('AB'), options('AC')], { picks: 2, tieBreak: options('C') });
  expect(scoreText(result, nameOf)).toBe('A; tied between B and C (A 2, B 1, C 1)');
  expect(result).toMatchObject({ advice: options('A'), tieBreak: options('C'), minority: [] });
});

test('someone who came back is no longer absent', () => {
  expect(counted(['approve', null, null], { absent: ['m0', 'm1'] })).toMatchObject({
    absent: ['m1'],
    missing: ['m2'],
  });
});

test.each([
  [[2, 1], null, false],
  [[1, 2], 'reject', false],
  [[2, 1, 1], 'approve', false],
  [[2, 1, 0], null, false],
  [[2, 1], 'reject', true],
  [[3, 1], null, true],
])('stated %j for %s differs from 2–1 and an abstention: %s', (figures, position, differs) => {
  const stated = { figures, position };
  expect(counted(['approve', 'approve', 'reject', 'abstain'], { stated }).statedDiffers).toBe(
    differs,
  );
});

test('a tally with no names is given as stated, and is not called wrong', () => {
  const result = counted([], { stated: { figures: [3, 0], position: 'approve' } });
  expect([scoreText(result, nameOf), result.statedDiffers]).toEqual([
    'approve, 3–0 (as stated)',
    false,
  ]);
});

describe('any count', () => {
  const members = [...'abcdefg'];
  const positions = fc.oneof(
    fc.constantFrom(...PLAIN_POSITIONS).map((position) => [position]),
    fc.subarray(options('ABCD')),
  );
  const questions = fc.record({
    roster: fc.shuffledSubarray(members),
    absent: fc.subarray(members),
    threshold: fc.constantFrom(...THRESHOLDS),
    picks: fc.integer({ min: 1, max: 3 }),
    steward: fc.constantFrom(...members),
    ballots: fc
      .array(
        fc.record({ member: fc.constantFrom(...members), positions, unverified: fc.boolean() }),
        { maxLength: 14, size: 'max' },
      )
      .map((ballots) => ballots.map((ballot, sequence) => ({ ...ballot, sequence }))),
  });
  const holds = (arbitrary, check) =>
    fc.assert(fc.property(arbitrary, check), { seed: 4, numRuns: 500 });

  test('does not depend on the order of the ballots', () => {
    const reordered = questions.chain((question) =>
      fc.tuple(
        fc.constant(question),
        fc.shuffledSubarray(question.ballots, { minLength: question.ballots.length }),
      ),
    );
    holds(reordered, ([question, ballots]) => {
      expect(count({ ...question, ballots })).toEqual(count(question));
    });
  });

  test('accounts for each member of the roster once, and for nobody else', () => {
    holds(questions, (question) => {
      const result = count(question);
      const sided = new Set(result.tallies.flatMap((tally) => tally.members));
      const { abstained, noObjection, recused, absent, missing } = result;
      const all = [...sided, ...abstained, ...noObjection, ...recused, ...absent, ...missing];
      expect(all.sort()).toEqual(question.roster.toSorted());
      expect(positionsByMember(result).size).toBe(question.roster.length);
    });
  });

  test('never breaks a tie: what it advises has more ballots than anything left out', () => {
    holds(questions, (question) => {
      const { tallies, advice } = count(question);
      const votes = (inAdvice) =>
        tallies
          .filter(({ position }) => advice.includes(position) === inAdvice)
          .map((tally) => tally.members.length);
      expect(Math.min(...votes(true))).toBeGreaterThan(Math.max(...votes(false)));
      expect(advice.length).toBeLessThanOrEqual(question.picks);
    });
  });
});
