import { DAY } from '../time';

export const STALE_AFTER = 7 * DAY;

/** A headline has to fit in the corner of a phone's screen. */
export const MOST_HEADLINE = 40;

/** Something that a reader of any page should know. It holds no text that awaits review. */
export interface MarkerNotice {
  /** For programs: `lockdown`, `emergency`, `update-pending`, `release-overdue`, `status-challenged`. */
  kind: string;
  text: string;
  href: string;
}

export interface ClauseCounts {
  /** Clauses that have a status. The others count those for which the answer is a full yes. */
  tracked: number;
  agreed: number;
  built: number;
  enforced: number;
}

/** The one source of the corner marker, the badge and the panel. /status.json serves it as it is. */
export interface Marker {
  /** Null until an overall status has been published. */
  headline: string | null;
  summary: string | null;
  /** When the overall status was drafted: waiting for review makes it no fresher. */
  asOf: number | null;
  /** The first second in which it is stale, so that a saved copy can tell as well. */
  staleAt: number | null;
  stale: boolean;
  /** The overall status is challenged, and no vote has settled it yet. */
  underReview: boolean;
  counts: ClauseCounts;
  gates: { total: number; met: number };
  notices: MarkerNotice[];
}

export function freshness(asOf: number | null, reached: (time: number) => boolean) {
  const staleAt = asOf === null ? null : asOf + STALE_AFTER;
  return { asOf, staleAt, stale: staleAt !== null && reached(staleAt) };
}

/** These come before the headline, which was written when they did not hold. */
export const isAlarm = ({ kind }: MarkerNotice) => kind === 'lockdown' || kind === 'emergency';

/** What the closed marker and the badge say. Only challenges to single entries wait for the panel. */
export function markerWords(marker: Marker): { words: string; tone: 'neutral' | 'warn' | 'bad' } {
  const { enforced, tracked } = marker.counts;
  const alarms = marker.notices.filter(isAlarm).map(({ text }) => text);
  const doubts = [
    ...(marker.stale ? ['stale'] : []),
    ...(marker.underReview ? ['under review'] : []),
    ...marker.notices
      .filter((notice) => notice.kind !== 'status-challenged' && !isAlarm(notice))
      .map(({ text }) => text),
  ];
  const words = [
    ...alarms,
    marker.headline ??
      (marker.asOf === null ? 'no report yet' : `${enforced} of ${tracked} enforced`),
    ...new Set(doubts),
  ].join(' · ');
  // Never green: a headline may as well be bad news as good.
  return { words, tone: alarms.length > 0 ? 'bad' : doubts.length > 0 ? 'warn' : 'neutral' };
}
