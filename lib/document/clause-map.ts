import { alignClauses } from '@/lib/editions/align';
import { carryRatified, proposeRatified } from '@/lib/editions/ratified';
import type { Clause } from './clause';

/** Which clause is which in one edition. It is stored, so that no later change moves a citation. */
export interface ClauseMap {
  /** The lasting id of each clause, in reading order. */
  ids: string[];
  /** Their anchors, one a line. These are made of the document's words, so they are kept as a text. */
  anchors: string;
  /** The ids of the clauses that are ratified text. */
  ratified: string[];
}

/** An edition's clauses with, for each, its lasting id and whether it is ratified text. */
export interface Identified<C = Clause> {
  clauses: C[];
  /** Null for a clause that the stored map does not know. */
  ids: (string | null)[];
  ratified: boolean[];
}

/** The map for `clauses`. A clause that `base` holds keeps its id, however it was renumbered or moved. */
export function nextClauseMap(
  base: Identified | null,
  clauses: Clause[],
  newId: () => string,
  was = base ? alignClauses(base.clauses, clauses) : [],
): ClauseMap {
  const ids = clauses.map((_, at) => base?.ids[was[at] ?? -1] ?? newId());
  const ratified = base ? carryRatified(base.ratified, clauses, was) : proposeRatified(clauses);
  return {
    ids,
    anchors: clauses.map(({ anchor }) => anchor).join('\n'),
    ratified: ids.filter((_, at) => ratified[at]),
  };
}

/** The `anchors` of a map whose edition is reissued with redactions, which can change or remove some. */
export function reissuedAnchors(ids: string[], before: Identified, after: Clause[]): string {
  const was = alignClauses(before.clauses, after);
  const anchors = new Map(after.map(({ anchor }, at) => [before.ids[was[at] ?? -1], anchor]));
  return ids.map((id) => anchors.get(id) ?? '').join('\n');
}

/**
 * Reads a stored map against an edition's clauses. They are matched by anchor and then, between
 * two matches, by position: a redaction or a newer parser may have changed an anchor.
 */
export function identify<C extends Pick<Clause, 'anchor'>>(
  clauses: C[],
  map: ClauseMap,
): Identified<C> {
  const lines = map.anchors.split('\n');
  const rows = new Map(
    lines.length === map.ids.length ? lines.map((line, row) => [line, row]) : [],
  );
  const found = clauses.map(({ anchor }) => rows.get(anchor));
  const taken = new Set(found);

  let [from, row] = [0, 0];
  for (const [at, match] of [...found, map.ids.length].entries()) {
    if (match === undefined) continue;
    const sameLength = match - row === at - from;
    for (; sameLength && from < at; from++, row++) if (!taken.has(row)) found[from] = row;
    [from, row] = [at + 1, match + 1];
  }

  const ids = found.map((at) => map.ids[at ?? -1] ?? null);
  const ratified = new Set(map.ratified);
  // A clause in doubt counts as ratified, since that protects it.
  return { clauses, ids, ratified: ids.map((id) => id === null || ratified.has(id)) };
}
