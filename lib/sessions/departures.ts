// Where a session, as it was reported, departs from the council's rules.
import Big from 'big.js';
import { passRate } from './pass-rates';
import type { SessionRecord } from './record';
import { stoppedInRound, type Verdict } from './verdict';

export type Departure =
  | 'verdict-differs'
  | 'skipped-round'
  | 'unexplained-change'
  | 'went-on-after-decline'
  | 'over-limit';

/** Fewer test runs than this say little about a solution. */
export const THIN_TESTS = 10;

function wentOnAfterDecline(record: SessionRecord): boolean {
  const stopped = stoppedInRound(record);
  if (stopped === null) return false;
  const later = record.rounds.slice(stopped).flatMap(({ ballots }) => ballots);
  return Boolean(
    record.verdict?.winner ||
    record.decision?.solution ||
    // The Tribunal speaks before the vote, so it can be at fault only if the stop came first.
    (stopped === 0 && record.tribunal?.recommends) ||
    later.some(({ declined }) => !declined),
  );
}

export function departuresOf(record: SessionRecord, verdict: Verdict): Departure[] {
  const { verdict: reported, cost } = record;
  const found: Record<Departure, boolean | undefined> = {
    'went-on-after-decline': wentOnAfterDecline(record),
    'verdict-differs':
      reported &&
      (reported.winner !== verdict.winner || (reported.by ?? verdict.by) !== verdict.by),
    'skipped-round': verdict.provisional,
    'unexplained-change': verdict.ignoredChanges.length > 0,
    'over-limit': cost && Big(cost.billed).gt(cost.limit),
  };
  return (Object.keys(found) as Departure[]).filter((departure) => found[departure]);
}

export const testsAreThin = (record: SessionRecord, { winner }: Verdict) =>
  winner !== null && passRate(record, winner).total < THIN_TESTS;
