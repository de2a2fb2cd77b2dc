// What a result says of an article's status.
import type { Identified } from '../document/clause-map';
import { groupsBy } from '../grouped';
import type { ClauseClaim, Degree } from '../status/entry';
import { articleOf, lineage, provisions, rowFor } from './coverage';
import { placed } from './progress';
import { tallyWords, type RowFacts } from './register';

export interface Finding extends Pick<ClauseClaim, 'built' | 'enforced'> {
  /** The place of the clause in its edition. */
  at: number;
  note: string;
  /** The code that enforces some of it has changed. */
  changed: boolean;
}

const degree = (all: boolean, some: boolean): Degree => (all ? 'yes' : some ? 'partly' : 'no');

/** A finding for each article, and for each other clause among `tracked`. */
export function findings(law: Identified, rows: RowFacts[], tracked: Set<string>): Finding[] {
  const { clauses, ids } = law;
  const byPlace = placed(law, rows);
  const labels = new Map(ids.map((id, at) => [id, clauses[at]?.label]));
  const parts = provisions(law).flatMap((at) =>
    lineage(clauses, at)
      .filter((whole) => whole === articleOf(clauses, at) || tracked.has(ids[whole] ?? ''))
      .map((whole) => ({ whole, row: rowFor(clauses, byPlace, at) })),
  );
  return [...groupsBy(parts, ({ whole }) => whole)].flatMap(([at, inside]) => {
    const own = [...new Set(inside.flatMap(({ row }) => row ?? []))];
    if (own.length === 0) return [];
    const uncovered = inside
      .filter(({ row }) => !row)
      .map(() => ({ standing: 'uncovered' as const }));
    const enforced = own.filter(({ standing }) => standing === 'enforced').length;
    const isWhole = uncovered.length === 0 && enforced === own.length;
    const changed = own.filter((row) => row.changed).map(({ clause }) => labels.get(clause));
    const hasCode = own.some((row) => row.standing !== 'convention' && row.fingerprint !== null);
    const named =
      changed.length > 0 ? ` The enforcing code has changed for ${changed.join(', ')}.` : '';
    return {
      at,
      built: degree(isWhole, hasCode),
      enforced: degree(isWhole, enforced > 0),
      note: `By the register: ${tallyWords([...own, ...uncovered])}.${named}`,
      changed: changed.length > 0,
    };
  });
}
