// A count in words. No figures are given without the names of their positions.
import type { Count, StatedTally, Threshold } from './count';
import type { Side } from './position';

export type NameOf = (position: Side) => string;

export const THRESHOLD_NAMES: Record<Threshold, string> = {
  plurality: 'a plurality',
  majority: 'a majority',
  'two-thirds': 'two thirds',
  unanimous: 'unanimity',
};

export const listed = (names: string[]) => new Intl.ListFormat('en').format(names);

const dashed = (figures: number[]) => (figures.length === 1 ? [...figures, 0] : figures).join('–');

/** "approve, 3–0", as it was stated. */
export function statedText({ figures, position }: StatedTally, nameOf: NameOf): string {
  return position
    ? `${nameOf(position)}, ${dashed(figures)}`
    : `${dashed(figures)}, position not stated`;
}

/** The members' advice: "revise, 2–1", "tied 1–1 between approve and reject". */
export function scoreText(count: Count, nameOf: NameOf): string {
  const { tallies, result, leading, stated } = count;
  const figures = dashed(tallies.map(({ members }) => members.length));
  const each = (some: typeof tallies) =>
    some.map(({ position, members }) => `${nameOf(position)} ${members.length}`).join(', ');

  if (result === 'stated-only' && stated) return `${statedText(stated, nameOf)} (as stated)`;
  if (result === 'inquorate')
    return tallies.length > 0 ? `no quorum (${each(tallies)})` : 'no quorum';
  if (result === 'no-position') return 'no position taken';
  const tie = `between ${listed(count.tied.map(nameOf))}`;
  const short = `short of ${THRESHOLD_NAMES[count.threshold]}`;
  if (count.picks > 1) {
    const chosen = count.advice.length > 0 ? [listed(count.advice.map(nameOf))] : [];
    const rest = { tied: [`tied ${tie}`], short: [short] }[result as string] ?? [];
    return `${[...chosen, ...rest].join('; ')} (${each(tallies)})`;
  }
  if (result === 'tied') return `tied ${figures} ${tie}`;
  if (leading === null) return `${short} (${each(tallies)})`;
  return `${nameOf(leading)}, ${figures}${result === 'short' ? `, ${short}` : ''}`;
}

/** Reads "3–0", "2-1" or "3–0–0", and nothing else. */
export function readFigures(tally: string): number[] | null {
  const parts = tally.split(/[-–—]/).map((part) => part.trim());
  return parts.length > 1 && parts.every((part) => /^\d{1,6}$/.test(part))
    ? parts.map(Number)
    : null;
}
