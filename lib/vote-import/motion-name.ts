import type { Series } from '@/lib/votes/motion-view';
import { fold, oneLine } from './fold';
import type { MotionName } from './preview';

const NUMBERED =
  /^((?:\p{L}+ )?(?:motion|decision|proposal|resolution)) ((?:\p{L}-)?\d{1,6})(?:$|[.:] | [-–—] |[.:]$| (?=\())/iu;

/** A heading's note of where the motion stands, which a later edition will change. */
const STANDING =
  /( \(|; )(?:open|pending|ratified|carried|approved|declined|rejected|withdrawn)\)$/i;

const SERIES = new Map<string, Series>([
  ['motion', 'motion'],
  ['decision', 'decision'],
  ['proposal', 'proposal'],
  ['architect decision', 'architect-decision'],
]);

/** Splits "Decision 4. Member Health Index (ratified)" into its number and its title. */
export function readMotionName(name: string): MotionName {
  const line = oneLine(name).replace(STANDING, (_, before) => (before === '; ' ? ')' : ''));
  const [whole, word = '', figure = ''] = NUMBERED.exec(line) ?? [];
  if (!whole) return { series: 'other', number: null, label: null, title: line };
  const series = SERIES.get(fold(word)) ?? 'other';
  const number = (series !== 'other' && Number(figure)) || null;
  return {
    series,
    number,
    // The record calls "Motion 07" Motion 7, and must know it again by that name.
    label: `${word} ${number ?? figure}`,
    title: line.slice(whole.length).replace(/\.$/, ''),
  };
}

/** By this a motion is known again in a file that has been saved anew or added to. */
export const identityOf = ({ label, title }: Pick<MotionName, 'label' | 'title'>) =>
  fold(label ?? title);
