import type { SessionRecord } from './record';

type Tested = Pick<SessionRecord, 'tests' | 'tribunal'>;

/** Pass rates this many points apart clearly separate two solutions. */
export const CLEAR_LEAD = 10;

export interface PassRate {
  passed: number;
  total: number;
}

/** Over every suite that was run against the solution. */
export function passRate({ tests }: Tested, label: string): PassRate {
  const rate = { passed: 0, total: 0 };
  for (const { solution, passed, total } of tests) {
    if (solution !== label) continue;
    rate.passed += passed;
    rate.total += total;
  }
  return rate;
}

/** Compared in whole numbers, since in floats 64.1 is not quite ten more than 54.1. */
export function clearlyAhead(record: Tested, leader: string, other: string): boolean {
  const [a, b] = [passRate(record, leader), passRate(record, other)];
  if (a.total === 0 || b.total === 0) return false;
  const lead = BigInt(a.passed) * BigInt(b.total) - BigInt(b.passed) * BigInt(a.total);
  return BigInt(100) * lead >= BigInt(CLEAR_LEAD) * BigInt(a.total) * BigInt(b.total);
}

/** The one of the tied solutions that the tests pick out. Evidence that conflicts picks none. */
export function separatedByTests(record: Tested, tied: string[]): string | null {
  const recommended = tied.find((label) => label === record.tribunal?.recommends);
  if (recommended)
    return tied.some((label) => clearlyAhead(record, label, recommended)) ? null : recommended;
  const leads = (label: string) =>
    tied.every((other) => other === label || clearlyAhead(record, label, other));
  return tied.find(leads) ?? null;
}

export function testsPointAway(record: Tested, favorite: string, labels: string[]): boolean {
  const recommended = record.tribunal?.recommends ?? favorite;
  return recommended !== favorite || labels.some((label) => clearlyAhead(record, label, favorite));
}
