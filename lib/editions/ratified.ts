import type { Clause } from '@/lib/document/clause';
import { overlapping } from '@/lib/redaction/fit';
import { MARK_PATTERN } from '@/lib/redaction/marks';
import type { Span } from '@/lib/spans';
import { movedClauses, ownSpans, sourceOf, type Outline } from './outline';

const PREFACE =
  /^(?:preface|foreword|(?:table of )?contents|about this\b.*|read this first|how to read\b.*|why this exists|editor'?s note|vorwort|inhalt(?:sverzeichnis)?|préface|avant-propos|prefacio)$/i;
const PREAMBLE = /^(?:preamble|präambel|préambule|preámbulo)$/i;
const RUNNING_RECORD =
  /^(?:(?:the )?(?:voting|running) record|record of \w+|change ?log|(?:revision|version|amendment) history|backlog|milestones)\b/i;
/** These may as well head rules about such things, so they count only with motions under them. */
const MAYBE_RECORD = /^(?:the )?(?:decisions|motions|resolutions|minutes|record|proceedings)\b/i;

/** The sections that hold the running record, outermost only. */
function runningRecordSections(clauses: Clause[]): number[] {
  const holdsMotion = new Set<number | null>();
  for (const [index, clause] of [...clauses.entries()].reverse()) {
    if (clause.kind === 'motion' || holdsMotion.has(index)) holdsMotion.add(clause.parent);
  }
  let end = 0;
  return [...clauses.entries()].flatMap(([index, clause]) => {
    const isRecord =
      RUNNING_RECORD.test(clause.label) ||
      (MAYBE_RECORD.test(clause.label) && holdsMotion.has(index));
    if (clause.kind !== 'section' || !isRecord || clause.start < end) return [];
    end = clause.end;
    return [index];
  });
}

/**
 * Proposes, for each clause, whether it is ratified text. A preface and the running record are
 * not. In doubt a clause is, since that protects it.
 */
export function proposeRatified(clauses: Clause[]): boolean[] {
  const record = new Set(runningRecordSections(clauses));
  const preamble = clauses.find((clause) => PREAMBLE.test(clause.label));
  const isPreface = (clause: Clause) =>
    clause.kind === 'section' &&
    (PREFACE.test(clause.label) ||
      (clause.end <= (preamble?.start ?? 0) && !/\d/.test(clause.label)));

  const ratified: boolean[] = [];
  clauses.forEach((clause, index) => {
    const inherited = clause.parent === null || ratified[clause.parent] === true;
    ratified.push(inherited && !record.has(index) && !isPreface(clause));
  });
  // The words under the document's title belong to a preface that follows them.
  const [title, second] = clauses;
  if (title && !/\d/.test(title.label) && second && isPreface(second)) ratified[0] = false;
  return ratified;
}

/**
 * Which clauses of a draft are ratified text: each as it was, and a new one as the section that it
 * is in. A new section at the top is ratified, unless it is itself a preface or a record.
 */
export function carryRatified(
  ratified: boolean[],
  next: Clause[],
  was: (number | null)[],
): boolean[] {
  const proposed = proposeRatified(next);
  const carried: boolean[] = [];
  next.forEach(({ parent }, to) => {
    const from = was[to] ?? null;
    carried.push(
      (from !== null ? ratified[from] : parent !== null ? carried[parent] : proposed[to]) === true,
    );
  });
  return carried;
}

/** A mark in a draft that stands for a recorded redaction. A mark that was only typed has none. */
export interface RecordedMark extends Span {
  original: string;
}

export const CHANGES = [
  'added',
  'removed',
  'reworded',
  'moved',
  'renumbered',
  'no longer ratified',
] as const;

export interface RatifiedChange {
  change: (typeof CHANGES)[number];
  /** The clause's index in the draft or, if it was removed, in the base. */
  clause: number;
}

type Marked = Outline & { ratified: boolean[] };

/**
 * What a draft does to ratified text. Sources are compared, so that a link's target counts, with
 * every recorded redaction read as the words it hides. So a redaction is no change, while a typed
 * mark, or a redaction of words that were put in for the purpose, is one.
 */
export function ratifiedChanges(
  base: Marked,
  draft: Marked,
  was: (number | null)[],
  recorded: RecordedMark[],
): RatifiedChange[] {
  const [baseOwn, draftOwn] = [ownSpans(base), ownSpans(draft)];
  const moved = movedClauses(base.clauses, draft.clauses, was);
  const changeOf = (clause: Clause, to: number): RatifiedChange['change'] | null => {
    const from = was[to] ?? null;
    if (from === null || !base.ratified[from]) {
      // Whatever it is called, what comes into a ratified section reads as part of it.
      const { parent } = clause;
      const comesIn =
        parent !== null &&
        draft.ratified[parent] &&
        (from === null || base.clauses[from]?.parent !== was[parent]);
      return draft.ratified[to] || comesIn ? 'added' : null;
    }
    const before = sourceOf(base.source, baseOwn.get(from));
    if (!readsAs(before, piecesOf(draft.source, draftOwn.get(to) ?? [], recorded)))
      return 'reworded';
    if (!draft.ratified[to]) return 'no longer ratified';
    if (moved.has(to)) return 'moved';
    const isRenumbered =
      clause.kind === 'item' && numberOf(base.clauses[from]) !== numberOf(clause);
    return isRenumbered ? 'renumbered' : null;
  };
  const kept = new Set(was);
  return [
    ...draft.clauses.flatMap((clause, to) => {
      const change = changeOf(clause, to);
      return change ? [{ change, clause: to }] : [];
    }),
    ...[...base.clauses.keys()]
      .filter((from) => base.ratified[from] && !kept.has(from))
      .map((clause) => ({ change: 'removed' as const, clause })),
  ];
}

const numberOf = (clause?: Clause) => /\w{1,12}\W?$/.exec(clause?.label ?? '')?.[0];

type Piece = string | RecordedMark;

function piecesOf(source: string, spans: Span[], recorded: RecordedMark[]): Piece[] {
  return spans.flatMap((span) => {
    let from = span.start;
    const pieces = overlapping(recorded, span).flatMap((mark) => {
      const text = source.slice(from, mark.start);
      from = mark.end;
      return [text, mark];
    });
    return [...pieces, source.slice(from, span.end), ' '];
  });
}

/** Whether the pieces spell `text`, taking any run of white space as one space. */
function readsAs(text: string, pieces: Piece[]): boolean {
  const tidy = (piece: string) => piece.replace(/\s+/g, ' ');
  const whole = `${tidy(text)} `;
  const alreadyMarked = new RegExp(MARK_PATTERN, 'y');
  let at = 0;
  for (const piece of pieces) {
    let expected = tidy(typeof piece === 'string' ? piece : piece.original);
    if (at === 0 || whole[at - 1] === ' ') expected = expected.trimStart();
    alreadyMarked.lastIndex = at;
    if (whole.startsWith(expected, at)) at += expected.length;
    else if (typeof piece !== 'string' && alreadyMarked.test(whole)) at = alreadyMarked.lastIndex;
    else return false;
  }
  return whole.slice(at).trim() === '';
}
