import { clausePath } from '@/lib/document/edition';
import { clauseId } from '../../_documents/clause-id';
import { route, seeOther } from '../../_kit/route';

export const GET = route(async (visit) => {
  const id = clauseId(visit);
  const clause = await visit.ask('clauses.locate', { id });
  // A removed clause leads to its history, which says so: its last edition would not.
  return seeOther(clause && !clause.removed ? encodeURI(clause.href) : clausePath(id));
});
