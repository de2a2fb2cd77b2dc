import type { Erratum } from '@/lib/errata/erratum';
import type { ClauseClaim, StatusEntry } from '@/lib/status/entry';
import { publicErrata } from '../errata/read';
import type { Context } from '../runner/context';
import { statusBoard } from './read';

export interface ClauseNotes {
  status: StatusEntry<ClauseClaim> | null;
  /** Oldest first. */
  errata: Erratum[];
}

/** What stands in the margin beside each clause, by the clause's lasting id. */
export async function clauseNotes(context: Context): Promise<Map<string, ClauseNotes>> {
  const [{ clauses }, errata] = await Promise.all([
    statusBoard(context),
    publicErrata(context, { clauseId: { not: null } }),
  ]);
  const notes = new Map<string, ClauseNotes>(
    clauses.map((status) => [status.id, { status, errata: [] }]),
  );
  for (const erratum of errata) {
    if (!erratum.clause) continue;
    const beside = notes.get(erratum.clause.id) ?? { status: null, errata: [] };
    beside.errata.unshift(erratum);
    notes.set(erratum.clause.id, beside);
  }
  return notes;
}
