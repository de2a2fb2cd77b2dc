import { DAY } from '@/lib/time';

/** The longest that a restriction runs without the architect looking at it again. */
export const TERM_DAYS = 90;

export interface Restriction {
  restrictedAt: number;
  resolvedAt: number | null;
  fixedAt: number | null;
  extendedTo: number | null;
}

/** The last second by which it must be released or extended or, if unresolved, reviewed. */
export function deadlineOf({ restrictedAt, resolvedAt, extendedTo }: Restriction): number {
  return Math.max((resolvedAt ?? restrictedAt) + TERM_DAYS * DAY, extendedTo ?? 0);
}

export const extendedTo = (now: number, days: number) => now + days * DAY;

export type Standing = 'restricted' | 'release-due' | 'release-overdue' | 'review-overdue';

/** `reached` says whether a time has come. No standing discloses anything: release is an act. */
export function standingOf(restriction: Restriction, reached: (time: number) => boolean): Standing {
  const { resolvedAt, fixedAt, extendedTo } = restriction;
  if (reached(deadlineOf(restriction) + 1)) {
    return resolvedAt === null ? 'review-overdue' : 'release-overdue';
  }
  const extended = extendedTo !== null && !reached(extendedTo + 1);
  return resolvedAt !== null && fixedAt !== null && !extended ? 'release-due' : 'restricted';
}
