// Times are whole Unix seconds. People read and type them in the site's zone.
import { tz } from '@date-fns/tz';
import { parseISO } from 'date-fns/parseISO';

export const DAY = 86_400;

const STYLES = {
  words: { month: 'long', day: 'numeric', timeZoneName: 'short' },
  digits: { month: '2-digit', day: '2-digit' },
} as const;

// Making a formatter costs about a hundred times as much as using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

function partsOf(time: number, zone: string, style: keyof typeof STYLES) {
  const key = `${style} ${zone}`;
  const formatter =
    formatters.get(key) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone: zone,
      year: 'numeric',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
      ...STYLES[style],
    });
  formatters.set(key, formatter);
  const parts = formatter.formatToParts(time * 1000).map(({ type, value }) => [type, value]);
  return Object.fromEntries(parts) as Record<Intl.DateTimeFormatPartTypes, string>;
}

/** "26 September 2026" */
export function formatDate(time: number, zone: string): string {
  const { day, month, year } = partsOf(time, zone, 'words');
  return `${day} ${month} ${year}`;
}

/** "26 September 2026, 15:42 CDT" */
export function formatTime(time: number, zone: string): string {
  const { day, month, year, hour, minute, timeZoneName } = partsOf(time, zone, 'words');
  return `${day} ${month} ${year}, ${hour}:${minute} ${timeZoneName}`;
}

/** "2026-09-26T20:42:00Z" */
export const isoTime = (time: number) => new Date(time * 1000).toISOString().replace('.000', '');

/** "2026-09-26T15:42", as a `datetime-local` field holds it. */
export function localDateTime(time: number, zone: string): string {
  const { year, month, day, hour, minute } = partsOf(time, zone, 'digits');
  return `${year.padStart(4, '0')}-${month}-${day}T${hour}:${minute}`;
}

/** "2026-09-26", as a `date` field holds it. */
export const localDate = (time: number, zone: string) => localDateTime(time, zone).slice(0, 10);

const LOCAL = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?)?$/;

/**
 * Reads "2026-09-26" (the day's first second) or "2026-09-26T15:42" on the zone's clocks.
 * Null for anything else, and for a time that those clocks never showed.
 */
export function parseLocal(text: string, zone: string): number | null {
  const local = text.trim();
  if (!LOCAL.test(local)) return null;
  const time = parseISO(local, { in: tz(zone) }).getTime() / 1000;
  if (Number.isNaN(time)) return null;
  return localDateTime(time, zone).startsWith(local.replace(' ', 'T').slice(0, 16)) ? time : null;
}

/** The last second of a local date, for "as of" and "until". Not every day has 24 hours. */
export function endOfLocalDay(date: string, zone: string): number | null {
  const start = parseLocal(date.trim().slice(0, 10), zone);
  if (start === null) return null;
  const next = parseLocal(localDate(start + DAY * 1.5, zone), zone);
  return next === null ? null : next - 1;
}
