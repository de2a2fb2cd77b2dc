import { holdsAny, REVIEWERS } from '@/lib/access/roles';
import { ask, whoAmI } from '../../_kit/session';

/** The entries in force and, for those who may see drafts, each as its next draft would start. */
export async function statusEntries() {
  const [me, { overall, clauses, gates }] = await Promise.all([whoAmI(), ask('status.board', {})]);
  return {
    published: [...(overall ? [overall] : []), ...clauses, ...gates],
    drafts: holdsAny(me, REVIEWERS) ? await ask('status.drafts', {}) : [],
    mayDraft: holdsAny(me, ['architect', 'clerk']),
  };
}
