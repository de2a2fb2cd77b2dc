import { statusPath, type ClauseClaim, type StatusEntry } from '@/lib/status/entry';
import { clauseWords } from '@/lib/status/rules';
import { RecordText } from '../ui/record-text';
import { StandingTag } from './words';

/** A clause's status, in the margin beside it. */
export function StatusNote({ entry }: { entry: StatusEntry<ClauseClaim> }) {
  const on = entry.claim.enforced === 'yes' && entry.standing === 'stands';
  return (
    <span className={`margin-note tone-${on ? 'good' : 'warn'}`} role="note">
      <a href={statusPath(entry.number)}>Status</a>: {clauseWords(entry.claim)}{' '}
      <StandingTag standing={entry.standing} />
      {entry.note.state !== 'none' && <RecordText text={entry.note} />}
    </span>
  );
}
