import type { ClauseChange, Redline } from './redline';
import type { Run } from './word-diff';

export function changeWords({ state, moved, renumbered, unseen, now }: ClauseChange): string[] {
  return [
    state !== 'same words' && state,
    moved && 'moved',
    renumbered && (/\d/.test(now?.label ?? '') ? 'renumbered' : 'renamed'),
    state === 'same words' && unseen && 'changed in links or markup',
  ].filter((word) => word !== false);
}

export const changeLabel = ({ now, was }: ClauseChange) =>
  (now ?? was)?.label ?? 'Outside the clauses';

const WRAPS = { same: ['', ''], added: ['{+', '+}'], removed: ['[-', '-]'] } as const;
const written = (runs: Run[]) =>
  runs.map(({ change, text }) => `${WRAPS[change][0]}${text}${WRAPS[change][1]}`).join('');

/** A redline for a reader of plain text, such as a model, in the notation of `git diff --word-diff`. */
export function redlineText(rows: Redline): string {
  const changes = rows.filter((row) => row.state !== 'unchanged');
  const lines = changes.map((row) => {
    const was = row.renumbered ? `; it was ${row.was?.label}` : '';
    return `${changeLabel(row)} (${changeWords(row).join(', ')}${was})\n${written(row.source ?? row.words)}`;
  });
  return lines.join('\n\n') || 'The two texts read the same.';
}
