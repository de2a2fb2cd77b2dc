// What a result shows beside the ones before it.
import type { Identified } from '../document/clause-map';
import { provisions, rowFor } from './coverage';
import type { RowFacts } from './register';

type Measured = Omit<RowFacts, 'changed' | 'advanced'>;

/** Rows by the place of their clause in an edition. Those whose clause it lacks are left out. */
export function placed<Row extends { clause: string }>({ ids }: Identified, rows: Row[]) {
  const places = new Map(ids.map((id, at) => [id, at]));
  return new Map(
    rows.flatMap((row): [number, Row][] => {
      const at = places.get(row.clause);
      return at === undefined ? [] : [[at, row]];
    }),
  );
}

/** Only code that exists and passes tests counts: no declaration does. */
function howBuilt(row?: Measured): number {
  if (row?.standing === 'enforced') return Infinity;
  return row?.standing === 'gap' && row.fingerprint !== null ? row.passed : 0;
}

const enforces = ({ standing }: Measured) => standing === 'enforced' || standing === 'unproven';

/**
 * `earlier` are the published results, oldest first. A row has advanced if a provision under it is
 * further built than in any of them, so that breaking a test and mending it earns nothing. The
 * first result only says where things stand.
 */
export function withProgress(law: Identified, rows: Measured[], earlier: Measured[][]): RowFacts[] {
  const [now, before] = [placed(law, rows), earlier.map((result) => placed(law, result))];
  const [changed, advanced] = [new Set<Measured>(), new Set<Measured>()];
  for (const at of provisions(law)) {
    const row = rowFor(law.clauses, now, at);
    if (!row || before.length === 0) continue;
    const past = before.map((result) => rowFor(law.clauses, result, at));
    const last = past.at(-1);
    const hadCode = last && last.fingerprint !== null && (enforces(last) || enforces(row));
    if (hadCode && last.fingerprint !== row.fingerprint) changed.add(row);
    if (past.every((was) => howBuilt(row) > howBuilt(was))) advanced.add(row);
  }
  return rows.map((row) => ({ ...row, changed: changed.has(row), advanced: advanced.has(row) }));
}
