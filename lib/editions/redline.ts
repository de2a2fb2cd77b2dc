import type { Clause } from '@/lib/document/clause';
import { tokenTexts } from '@/lib/redaction/tokens';
import { alignClauses } from './align';
import { movedClauses, ownSpans, sourceOf, type Outline } from './outline';
import { diffWords, isChanged, type Run } from './word-diff';

export interface Citation {
  anchor: string;
  label: string;
}

/** One clause that differs. With neither citation, it is the text that lies in no clause. */
export interface ClauseChange {
  state: 'added' | 'removed' | 'reworded' | 'same words';
  was: Citation | null;
  now: Citation | null;
  moved: boolean;
  renumbered: boolean;
  words: Run[];
  /** The same comparison on the Markdown source, where that differs. */
  source: Run[] | null;
  /** Something differs that the words do not show: a link's target, a comment, emphasis. */
  unseen: boolean;
}

/** Clauses in a row that did not change. */
export interface Unchanged {
  state: 'unchanged';
  count: number;
  first: Citation;
  last: Citation;
}

export type Redline = (ClauseChange | Unchanged)[];

/**
 * Compares two texts clause by clause, in the order of the newer. `was` is their alignment, for a
 * caller that has it on record.
 */
export function redline(
  old: Outline,
  next: Outline,
  was = alignClauses(old.clauses, next.clauses),
): Redline {
  const [oldOwn, nextOwn] = [ownSpans(old), ownSpans(next)];
  const moved = movedClauses(old.clauses, next.clauses, was);
  const side = (outline: Outline, own: typeof oldOwn, index: number | null): Side | null => {
    const clause = index === null ? undefined : outline.clauses[index];
    return clause ? { clause, source: sourceOf(outline.source, own.get(index)) } : null;
  };

  const rows: Redline = [];
  const loose = diffWords(
    sourceOf(old.source, oldOwn.get(null)),
    sourceOf(next.source, nextOwn.get(null)),
  );
  if (isChanged(loose))
    rows.push({ ...compare(null, null, false), state: 'reworded', words: loose });

  // A removed clause is shown after the last clause before it that stayed where it was.
  const kept = new Set(was);
  const stayed = new Set(was.filter((_, to) => !moved.has(to)));
  const showRemovedAfter = (index: number) => {
    for (let from = index + 1; from < old.clauses.length && !stayed.has(from); from++) {
      if (!kept.has(from)) rows.push(compare(side(old, oldOwn, from), null, false));
    }
  };
  showRemovedAfter(-1);
  next.clauses.forEach((clause, to) => {
    const from = was[to] ?? null;
    const row = compare(side(old, oldOwn, from), side(next, nextOwn, to), moved.has(to));
    // When an article is renumbered its clauses are too, and saying so once is enough.
    const [parent, oldParent] = [next.clauses[clause.parent ?? -1], parentOf(old.clauses, from)];
    const ownLabel = (label = '', of?: Clause) => label.replace(of?.label ?? '', '');
    const follows = ownLabel(row.was?.label, oldParent) === ownLabel(clause.label, parent);
    const last = rows.at(-1);
    if (row.state !== 'same words' || row.moved || row.unseen || (row.renumbered && !follows)) {
      rows.push(row);
    } else if (last?.state === 'unchanged') {
      Object.assign(last, { count: last.count + 1, last: cite(clause) });
    } else rows.push({ state: 'unchanged', count: 1, first: cite(clause), last: cite(clause) });
    if (from !== null && !row.moved) showRemovedAfter(from);
  });
  return rows;
}

interface Side {
  clause: Clause;
  source: string;
}

const cite = ({ anchor, label }: Clause): Citation => ({ anchor, label });
const parentOf = (clauses: Clause[], index: number | null) =>
  clauses[clauses[index ?? -1]?.parent ?? -1];

/** A heading gets a line of its own. */
function wordsOf(clause?: Clause): string {
  if (clause?.kind !== 'section' || !clause.text.startsWith(clause.title))
    return clause?.text ?? '';
  return `${clause.title}\n${clause.text.slice(clause.title.length).trim()}`.trim();
}

function compare(old: Side | null, next: Side | null, moved: boolean): ClauseChange {
  const [before, after] = [wordsOf(old?.clause), wordsOf(next?.clause)];
  const words: Run[] =
    before === after ? [{ change: 'same', text: after }] : diffWords(before, after);
  const source =
    old?.source === next?.source ? [] : diffWords(old?.source ?? '', next?.source ?? '');
  const reworded = isChanged(words);
  const both = old !== null && next !== null;
  return {
    state: !old ? 'added' : !next ? 'removed' : reworded ? 'reworded' : 'same words',
    was: old && cite(old.clause),
    now: next && cite(next.clause),
    moved,
    renumbered: both && old.clause.label !== next.clause.label,
    words,
    source: isChanged(source) ? source : null,
    unseen:
      isChanged(source) &&
      (both
        ? !reworded || markupOf(old) !== markupOf(next)
        : /[\p{L}\p{N}]/u.test(markupOf(old ?? next))),
  };
}

/** What a clause's source holds besides its visible words. In doubt it holds too much. */
function markupOf(side: Side | null): string {
  const visible = tokenTexts(side?.clause.text ?? '');
  let seen = 0;
  return tokenTexts(side?.source ?? '')
    .filter((token) => token !== visible[seen] || !++seen)
    .join(' ');
}
