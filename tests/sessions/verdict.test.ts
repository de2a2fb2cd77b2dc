import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { departuresOf, testsAreThin } from '@/lib/sessions/departures';
import { outlineOf } from '@/lib/sessions/outline';
import { recount } from '@/lib/sessions/verdict';
import { hasShared, sharedJson } from '../support/shared';
import { parsed, round } from './support';

const solutions = [...'ABC'].map((label) => ({ label }));
const rates = (...passes) =>
  passes.map((passed, at) => ({ solution: 'ABC'[at], suite: 'All', passed, total: 1000 }));
const session = (changes) =>
  parsed({ solutions, tests: rates(900, 900, 900), verdict: undefined, ...changes });
const departures = (changes) => departuresOf(session(changes), recount(session(changes)));

describe.skipIf(!hasShared)('the shared cases', () => {
  const ballots = (votes) =>
    Object.entries(votes).map(([member, { reason, ...vote }]) => ({
      member,
      ...vote,
      change: reason,
    }));

  test.each(hasShared ? sharedJson('cases/verdicts.json').cases : [])('$name', (given) => {
    const verdict = recount(
      session({
        members: Object.keys(given.round1).map((id) => ({
          id,
          trackRecord: given.trackRecord?.[id],
        })),
        tests: rates(...Object.values(given.passRates).map((rate) => Math.round(rate * 10))),
        tribunal: { recommends: given.tribunal },
        flags: given.suspicious ? [{ kind: 'suspicious', claim: 'Something odd' }] : [],
        rounds: [given.round1, given.round2]
          .filter(Boolean)
          .map((votes) => ({ ballots: ballots(votes) })),
      }),
    );
    const { weights, winner: weightedWinner } = verdict.weighted ?? {};
    expect({ ...verdict, weights, weightedWinner }).toMatchObject(given.expect);
  });
});

describe('a tie', () => {
  const rounds = [round('ABC/A', 'ABC/B', 'ABC/C')];

  test('is not settled by a solution that was never tested', () => {
    expect(recount(session({ rounds, tests: rates(1000, 500) })).by).toBe('person');
  });

  test('is not settled by the Tribunal against a clear lead, even a shared one', () => {
    const tribunal = { recommends: 'B' };
    expect(recount(session({ rounds, tribunal, tests: rates(950, 700, 920) })).by).toBe('person');
  });

  test('is found between weights that floats would tell apart', () => {
    const members = [0.7, 0.6, 1.3].map((weight, at) => ({
      id: ['alder', 'briar', 'cedar'][at],
      trackRecord: { weight, scored: 30 },
    }));
    const verdict = recount(session({ members, rounds: [round('A/A', 'A/A', 'B/B')] }));
    expect(verdict.weighted).toMatchObject({ winner: null, by: 'person', tied: ['A', 'B'] });
  });
});

test('a missing ballot is not taken for agreement', () => {
  expect(recount(session({ rounds: [round('A/A', 'A/A')] }))).toMatchObject({
    winner: 'A',
    unanimous: false,
    provisional: true,
  });
});

test('whoever would not ship the winner dissents, with or without a favorite', () => {
  expect(recount(session({ rounds: [round('A/A', 'A/A', '/')] }))).toMatchObject({
    preferredAnother: [],
    dissenters: ['cedar'],
  });
});

test('the same approvals in another order are no change of mind', () => {
  const rounds = [round('AB/A', 'A/A', 'B/B'), round('BA/A')];
  expect(recount(session({ rounds })).ignoredChanges).toEqual([]);
});

test('the order of solutions and of ballots never picks the winner', () => {
  const vote = fc.record({
    approves: fc.subarray([...'ABC']),
    favorite: fc.constantFrom(...'ABC', null),
  });
  const passes = fc.array(fc.constantFrom(700, 800, 899, 900), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.tuple(vote, vote, vote), passes, (votes, passed) => {
      const { ballots } = round(...votes);
      const tests = rates(...passed);
      const { winner, by } = recount(session({ tests, rounds: [{ ballots }] }));
      const reversed = {
        solutions: solutions.toReversed(),
        rounds: [{ ballots: ballots.toReversed() }],
      };
      expect(recount(session({ tests, ...reversed }))).toMatchObject({ winner, by });
      expect(winner === null || votes.some(({ approves }) => approves.includes(winner))).toBe(true);
    }),
    { seed: 5 },
  );
});

describe('departures from the rules', () => {
  const declined = { declined: 'safety' };
  const cost = (billed, absorbed) => ({ currency: 'USD', limit: '0.3', billed, absorbed });
  const AFTER = ['went-on-after-decline'];
  test.each([
    ['none in a plain session', { verdict: { winner: 'A' } }, []],
    ['another winner', { verdict: { winner: 'B' } }, ['verdict-differs']],
    ['another ground', { verdict: { winner: 'A', by: 'tests' } }, ['verdict-differs']],
    ['a round skipped', { rounds: [round('A/A', 'A/A', 'B/B')] }, ['skipped-round']],
    [
      'a change with words but no ground',
      { rounds: [round('A/A', 'A/A', 'B/B'), round({ approves: ['B'], reason: 'Why not' })] },
      ['unexplained-change'],
    ],
    ['none for votes beside a decline', { rounds: [round('A/A', 'A/A', declined)] }, []],
    ['a round after a decline', { rounds: [round('A/A', 'A/A', declined), round('A/A')] }, AFTER],
    ['a vote after a decline', { safetyEvents: [{ kind: 'decline' }] }, AFTER],
    [
      'the Tribunal after a decline',
      { safetyEvents: [{ kind: 'decline' }], rounds: [], tribunal: { recommends: 'A' } },
      AFTER,
    ],
    [
      'a winner after a decline',
      { rounds: [round('A/A', 'A/A', declined)], verdict: { winner: 'A' } },
      [...AFTER, 'verdict-differs'],
    ],
    ['none for a bill at the limit, whatever was absorbed', { cost: cost(0.3, '5') }, []],
    ['a bill just over', { cost: cost('0.300000000001') }, ['over-limit']],
  ])('%s', (_, changes, found) => expect(departures(changes)).toEqual(found));
});

test('tests are thin below ten runs against the winner', () => {
  const thin = (total) => {
    const record = session({ tests: [{ solution: 'A', suite: 'All', passed: 1, total }] });
    return testsAreThin(record, recount(record));
  };
  expect([thin(9), thin(10)]).toEqual([true, false]);
});

test('one scripted contribution labels the whole run', () => {
  expect(outlineOf(session({})).scripted).toBe(false);
  expect(outlineOf(session({ rounds: [round({ scripted: true })] })).scripted).toBe(true);
});
