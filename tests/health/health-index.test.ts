import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fraction } from '@/lib/health/decimal';
import { healthIndex } from '@/lib/health/health-index';
import { checkWeights, DEFAULT_WEIGHTS, PARTS } from '@/lib/health/weights';
import { hasShared, sharedJson } from '../support/shared';

const scoresOf = (given) =>
  Object.fromEntries(PARTS.map((part) => [part, fraction.parse(given[part])]));

test.skipIf(!hasShared)('gives the scores of the shared cases', () => {
  for (const given of sharedJson('cases/votes.json').healthIndex) {
    const index = healthIndex(DEFAULT_WEIGHTS, scoresOf(given), fraction.parse(given.reported));
    expect(index.H).toBe(String(given.expect.H));
    expect(index.lowest).toEqual([given.expect.lowest]);
    expect(index.reportedDiffers !== null).toBe(given.expect.reportedDiffers);
  }
});

test('does not call a right sum wrong where floats would', () => {
  const weights = { T: '0.1', V: '0.2', P: '0.3', S: '0.4' };
  expect(healthIndex(weights, { T: '1', V: '1', P: '0', S: '0' }, '0.30')).toEqual({
    H: '0.3',
    lowest: ['P', 'S'],
    lowestScore: '0',
    reportedDiffers: null,
  });
});

test('H lies between the lowest and the highest part', () => {
  const score = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000);
  fc.assert(
    fc.property(fc.record({ T: score, V: score, P: score, S: score }), (given) => {
      const { H, lowestScore } = healthIndex(DEFAULT_WEIGHTS, scoresOf(given), null);
      expect(Number(lowestScore)).toBe(Math.min(...Object.values(given)));
      expect(Number(H)).toBeGreaterThanOrEqual(Number(lowestScore));
      expect(Number(H)).toBeLessThanOrEqual(Math.max(...Object.values(given)));
    }),
    { seed: 4 },
  );
});

describe('a score as it is typed', () => {
  test.each([
    ['0.850', '0.85'],
    [' .9 ', '0.9'],
    ['0,78', '0.78'],
    ['1.00', '1'],
    [0.5, '0.5'],
  ])('%s is %s', (typed, stored) => expect(fraction.parse(typed)).toBe(stored));

  test.each(['85', '1.01', '-0.1', '85%', '', '1e-2'])('%s is refused', (typed) => {
    expect(fraction.safeParse(typed).error.issues[0].message).toMatch(/from 0 to 1/);
  });
});

test('weights must add up to 1', () => {
  expect(() => checkWeights(DEFAULT_WEIGHTS)).not.toThrow();
  expect(() => checkWeights({ ...DEFAULT_WEIGHTS, S: '0.35' })).toThrow('add up to 1.05');
});
