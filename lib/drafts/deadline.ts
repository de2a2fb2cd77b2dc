import { DAY } from '@/lib/time';

export const PUBLISH_WITHIN = 7 * DAY;
export const LONGEST_EXCEPTION_DAYS = 90;

/** The first second in which a motion accepted at `acceptedAt` is late. */
export const lateFrom = (acceptedAt: number) => acceptedAt + PUBLISH_WITHIN + 1;
