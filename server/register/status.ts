// A result becomes drafts of status entries, which go through review like any other.
import { z } from 'zod';
import { REVIEWERS } from '@/lib/access/roles';
import { textOr } from '@/lib/bodies/text';
import { clauseName } from '@/lib/document/edition';
import { badField, refuse } from '@/lib/refusal';
import { findings } from '@/lib/register/status';
import { id, revision } from '@/lib/schema';
import type { ClauseClaim } from '@/lib/status/entry';
import type { Context } from '../runner/context';
import { command, query } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import { draft, workingEntries } from '../status/drafts';
import { constitution, latestPublished, rowsOf, waitingResult } from './read';

/** The status entries that the newest result would change, or whose enforcing code has changed. */
async function proposals(context: Context) {
  const result = (await waitingResult(context)) ?? (await latestPublished(context));
  const law = result && (await constitution(context));
  if (!law) return { revision: result?.entry ?? 0, items: [] };
  const entries = new Map((await workingEntries(context)).map((entry) => [entry.id, entry]));
  const items = findings(law, rowsOf(result), new Set(entries.keys())).flatMap(
    ({ at, built, enforced, note, changed }) => {
      const [clause, words] = [law.ids[at], law.clauses[at]];
      if (!clause || !words) return [];
      const entry = entries.get(clause);
      const was = entry?.claim.kind === 'clause' ? entry.claim : null;
      // Two results in a row may name the same clauses, and each change has to be told.
      const isTold = entry && entry.revision > result.entry && textOr(entry.note, '') === note;
      if (was?.built === built && was.enforced === enforced && (!changed || isTold)) return [];
      const claim: ClauseClaim = { kind: 'clause', agreed: was?.agreed ?? 'yes', built, enforced };
      return { clause, label: clauseName(words), claim, note, was, revision: entry?.revision ?? 0 };
    },
  );
  return { revision: result.entry, items };
}

export const statusProposals = query({
  summary: 'The status entries that the newest result of the register would draft.',
  allow: REVIEWERS,
  input: z.object({}),
  run: proposals,
});

export const draftStatus = command({
  summary:
    'Drafts status entries from the newest result of the register, naming each clause whose enforcing code has changed.',
  does: 'record',
  allow: ['clerk'],
  relay: ['architect'],
  input: z.object({
    relayFor: id.optional(),
    expects: revision.describe('The `revision` of `register.status-proposals`.'),
    clauses: z
      .array(id)
      .min(1, 'Choose at least one.')
      .max(5000)
      .optional()
      .describe('Left out, every entry that is proposed.'),
  }),
  async run(act, { expects, clauses }) {
    const { revision, items } = await proposals(act);
    expectRevision('The register', revision, expects);
    if (items.length === 0) {
      const reason = 'No result of the register says anything that the status does not.';
      throw refuse('register.status', reason, 'Send in a newer result.');
    }
    const wanted = new Set(clauses);
    const chosen = items.filter(({ clause }) => !clauses || wanted.has(clause));
    if (chosen.length < wanted.size)
      throw badField('register.status', 'clauses', 'One of these is no longer proposed.');
    for (const { clause, claim, note, revision } of chosen)
      await draft(act, clause, claim, { expects: revision, note });
    return { drafted: chosen.map(({ label }) => label) };
  },
});
