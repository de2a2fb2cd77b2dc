// Which clauses a register has to speak of, and which row speaks for each.
import type { Clause } from '../document/clause';

/** A document's clauses and, for each, whether it is ratified text. */
export interface Law {
  clauses: Clause[];
  ratified: boolean[];
}

/** A clause and those that contain it, innermost first. */
export function lineage(clauses: Clause[], at: number): number[] {
  const parent = clauses[at]?.parent ?? null;
  return parent === null ? [at] : [at, ...lineage(clauses, parent)];
}

/** The clauses that lay something down: all ratified ones but mere headings and lead-ins to a list. */
export function provisions({ clauses, ratified }: Law): number[] {
  const parents = new Set(clauses.map(({ parent }) => parent));
  return [...clauses.entries()].flatMap(([at, { kind, title, text, label }]) => {
    const isTitle = at === 0 && kind === 'section' && text === title && !/\d/.test(label);
    const onlyLeads = parents.has(at) && (text === title || text.endsWith(':'));
    return ratified[at] && !isTitle && !onlyLeads ? at : [];
  });
}

/** A row speaks for its clause, and for whatever is inside it and has no row of its own. */
export function rowFor<Row>(clauses: Clause[], rows: Map<number, Row>, at: number) {
  return rows.get(lineage(clauses, at).find((one) => rows.has(one)) ?? -1);
}

export const uncovered = (law: Law, rows: Map<number, unknown>) =>
  provisions(law).filter((at) => rowFor(law.clauses, rows, at) === undefined);

/**
 * The ratified articles: the sections that are called so and, outside those, the innermost
 * sections, so that a rule does not escape by going under another name.
 */
export function articles(law: Law): number[] {
  const { clauses } = law;
  const found = provisions(law).flatMap((at) => articleOf(clauses, at) ?? []);
  return [...new Set(found)].sort((a, b) => a - b);
}

export function articleOf(clauses: Clause[], at: number): number | undefined {
  const sections = lineage(clauses, at).filter((one) => clauses[one]?.kind === 'section');
  const isCalledSo = (one: number) =>
    /^art(?:icle|ikel|ículo|icolo|igo|\.)? /i.test(clauses[one]?.label ?? '');
  return sections.findLast(isCalledSo) ?? sections[0];
}
