import { SERIES, type MotionView, type Series } from '@/lib/votes/motion-view';

type Addressed = Pick<MotionView<unknown>, 'id' | 'series' | 'number'>;

/** "28" for Motion 28, "decision-4" for Decision 4, and the id of what has no number. */
export function motionSlug({ id, series, number }: Addressed): string {
  if (number === null) return id;
  return series === 'motion' ? String(number) : `${series}-${number}`;
}

export const motionPath = (motion: Addressed) => `/votes/${motionSlug(motion)}`;
export const memberPath = (id: string) => `/votes/members/${id}`;

/** Also takes what a person would write: "Motion 28", "motion-28". */
export function readSlug(slug: string): { series: Series; number: number } | { id: string } {
  const [, name = 'motion', number] =
    /^(?:([a-z-]{1,20})-)?(\d{1,9})$/.exec(slug.trim().toLowerCase().replaceAll(' ', '-')) ?? [];
  const series = SERIES.find((one) => one === name);
  return series && number ? { series, number: Number(number) } : { id: slug };
}
