import Big from 'big.js';
import { storedFraction } from '@/lib/health/decimal';

/** All within 0.05 either side of one value. */
const CLOSE = '0.1';

export const CAVEAT =
  'Every blind credence lies within 0.05 of one value. Models have read much the same things, so their agreement is weak evidence: it may be one shared error.';

/** What is not a credence, such as one that was withdrawn, is left out. */
export function agreeTooClosely(credences: string[]): boolean {
  const [lowest, ...rest] = credences
    .filter((credence) => storedFraction.safeParse(credence).success)
    .map((credence) => new Big(credence))
    .sort((a, b) => a.cmp(b));
  return lowest !== undefined && rest.at(-1)?.minus(lowest).lte(CLOSE) === true;
}
