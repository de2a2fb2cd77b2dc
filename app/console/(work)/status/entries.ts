import { holdsAny, REVIEWERS } from '@/lib/access/roles';
import { isLent } from '../../_kit/lent';
import { ask, whoAmI } from '../../_kit/session';

/** The entries in force and, for those who may see drafts, each as its next draft would start. */
export async function statusEntries() {
  const [me, { overall, clauses, gates }] = await Promise.all([whoAmI(), ask('status.board', {})]);
  const lent = await isLent('status.drafts');
  return {
    published: [...(overall ? [overall] : []), ...clauses, ...gates],
    drafts: lent || holdsAny(me, REVIEWERS) ? await ask('status.drafts', {}) : [],
    mayDraft: lent || holdsAny(me, ['architect', 'clerk']),
  };
}
