import { DAY } from '@/lib/time';
import type { TenureView } from './office';

const WEEK = 7 * DAY;

/** The axis runs at least this far, so that a drawing holds for a week and can be cached. */
export const horizonAfter = (now: number) => (Math.floor(now / WEEK) + 1) * WEEK;

/** Places tenures on one axis, as percentages. One without an end runs to the edge. */
export function laidOut(tenures: TenureView[], horizon: number) {
  const endOf = ({ ended, until }: TenureView) => ended?.at ?? until;
  const from = Math.min(horizon - DAY, ...tenures.map(({ since }) => since));
  const to = Math.max(horizon, ...tenures.map((tenure) => endOf(tenure) ?? 0));
  const place = (time: number) => ((time - from) / (to - from)) * 100;
  const bars = tenures.map((tenure) => {
    // However short it was, it can be seen.
    const x = Math.min(place(tenure.since), 99.5);
    return { tenure, x, width: Math.max(place(endOf(tenure) ?? to) - x, 0.5) };
  });
  return { from, to, bars };
}
