// The clauses that status entries and errata stand beside.
import { z } from 'zod';
import { clauseName } from '@/lib/document/edition';
import type { ClauseLink } from '@/lib/frame';
import { badField } from '@/lib/refusal';
import { clausesById, fromCurrentClauses } from '../documents/clauses';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';

export async function clauseLinks(context: Context, ids: (string | null)[]) {
  const clauses = await clausesById(context, ids);
  return (id: string | null): ClauseLink | null => {
    if (id === null) return null;
    const clause = clauses.get(id);
    // Its words cannot be had while its edition is withdrawn, but the link to it must not be lost.
    if (!clause) return { id, label: 'a clause that is not shown', href: '/changelog' };
    const name = clause.kind === 'section' ? clauseName(clause) : clause.label;
    return { id, label: clause.removed ? `${name} (since removed)` : name, href: clause.href };
  };
}

/** Refuses a form's field unless it names a clause of some published edition. */
export async function checkClause({ db }: Context, id: string, field: string): Promise<void> {
  if (await db.clause.count({ where: { id } })) return;
  throw badField('clause.unknown', field, 'No published document has that clause.');
}

export const sections = query({
  summary: 'The ratified sections of every document, which are what most sites track.',
  allow: 'anyone',
  input: z.object({}),
  run: fromCurrentClauses((clauses) =>
    clauses.filter(({ kind, ratified }) => kind === 'section' && ratified).map(({ id }) => id),
  ),
});
