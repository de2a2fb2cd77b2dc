import { erratumPath, STATE_WORDS, type Erratum } from '@/lib/errata/erratum';
import { RecordText } from '../ui/record-text';
import { STATE_TONES } from './state-tag';

/** An erratum, in the margin beside its clause. Only a confirmed one is worded as a correction. */
export function ErratumNote({ erratum }: { erratum: Erratum }) {
  const { number, state, wrong, right } = erratum;
  return (
    <span className={`margin-note tone-${STATE_TONES[state]}`} role="note">
      <a href={erratumPath(number)}>Erratum {number}</a>, {STATE_WORDS[state]}
      {state !== 'rejected' && (
        <span>
          {state === 'reported' ? 'Suggested: for' : 'For'} “<RecordText text={wrong} />” read “
          <RecordText text={right} />”
        </span>
      )}
    </span>
  );
}
