// Periods are months in UTC, counted from January 1970. The site's zone can be changed, and
// periods that moved with it could be subtracted from each other.
import { DAY } from '@/lib/time';

export function monthOf(time: number): number {
  const date = new Date(time * 1000);
  return (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth();
}

export const startOfMonth = (month: number) => Date.UTC(1970, month) / 1000;

/** A commit that began in a month's last second may land after it, so its figures wait a day. */
export const SETTLING = DAY;

export const publishedAt = (month: number) => startOfMonth(month + 1) + SETTLING;

const names = new Intl.DateTimeFormat('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export const monthName = (month: number) => names.format(startOfMonth(month) * 1000);
