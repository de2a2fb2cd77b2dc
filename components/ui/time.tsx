import { formatDate, formatTime, isoTime } from '@/lib/time';

interface Props {
  /** Unix seconds. */
  at: number;
  zone: string;
  dateOnly?: boolean;
}

export function Time({ at, zone, dateOnly }: Props) {
  return <time dateTime={isoTime(at)}>{(dateOnly ? formatDate : formatTime)(at, zone)}</time>;
}
