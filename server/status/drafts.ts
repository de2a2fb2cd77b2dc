import { z } from 'zod';
import { REVIEWERS } from '@/lib/access/roles';
import { notFound } from '@/lib/refusal';
import { id, line, prose, revision } from '@/lib/schema';
import { clauseFields, gateFields } from '@/lib/status/claim';
import { OVERALL, type Claim, type StatusEntry } from '@/lib/status/entry';
import { MOST_HEADLINE } from '@/lib/status/marker';
import { checkClaim, claimWords, entryName } from '@/lib/status/rules';
import { newId } from '../ids';
import { offer, pendingCandidates } from '../review/candidates';
import { redrafted } from '../review/redraft';
import type { Preview, Reviewable } from '../review/reviewable';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { command, query } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import { checkClause } from './clauses';
import { statusDrafted, statusPublished } from './kinds';
import { entriesOf, inForce, lastDraft } from './read';

/** The wording that an edit starts from: the draft that waits for review, or else the one in force. */
async function working(context: Context, id: string) {
  const waiting = (await pendingCandidates(context, 'status', id)).length > 0;
  const published = await inForce(context, id);
  return { row: waiting ? await lastDraft(context, id) : published, published, waiting };
}

export async function draft(
  act: Act,
  id: string,
  claim: Claim,
  input: { expects: number; title?: string; note?: string },
) {
  checkClaim(claim);
  const { row, published } = await working(act, id);
  expectRevision('This status entry', row?.entry ?? 0, input.expects);
  const texts = {
    title: input.title && (await redrafted(act, input.title, published?.titleBody)),
    note: input.note && (await redrafted(act, input.note, published?.noteBody)),
  };
  const { factsBody, index } = act.append(statusDrafted, { id, claim }, texts, {
    audience: 'review',
  });
  await offer(act, 'status', id, [
    factsBody,
    ...Object.values(texts).filter((text) => text !== undefined),
  ]);
  return { id, revision: index };
}

const byClerk = { allow: ['clerk'], relay: ['architect'] } as const;
/** `expects` is 0 where there is no entry yet. */
const common = {
  relayFor: id.optional(),
  expects: revision.default(0),
  note: prose(600).optional(),
};

export const draftOverall = command({
  summary: 'Drafts the overall status. Drafting it again unchanged renews it.',
  does: 'record',
  ...byClerk,
  input: z.object({ ...common, title: line(MOST_HEADLINE) }),
  run: (act, input) => draft(act, OVERALL, { kind: 'overall' }, input),
});

export const draftClauses = command({
  summary:
    'Drafts whether a clause is agreed, built and enforced, or the same for several new ones.',
  does: 'record',
  ...byClerk,
  input: z.object({
    ...common,
    ...clauseFields,
    clauses: z.array(id).min(1, 'Choose at least one.').max(200),
  }),
  async run(act, { clauses, agreed, built, enforced, ...input }) {
    for (const clause of new Set(clauses)) {
      await checkClause(act, clause, 'clauses');
      await draft(act, clause, { kind: 'clause', agreed, built, enforced }, input);
    }
  },
});

export const draftGate = command({
  summary: 'Drafts a launch gate, or a change to one, with its verification tier.',
  does: 'record',
  ...byClerk,
  input: z.object({ ...common, ...gateFields, id: id.optional(), title: line() }),
  async run(act, { id, tier, met, hard, ...input }) {
    if (id && (await working(act, id)).row?.kind !== 'gate') throw notFound('launch gate');
    return draft(act, id ?? newId(), { kind: 'gate', tier, met, hard }, input);
  },
});

export async function workingEntries(context: Context) {
  const waiting = new Set((await pendingCandidates(context, 'status')).map(({ target }) => target));
  const published = await context.db.statusVersion.findMany({
    where: { current: true },
    orderBy: { number: 'asc' },
  });
  const rows = [
    ...published.filter(({ statusId }) => !waiting.has(statusId)),
    ...(await Promise.all([...waiting].map((id) => lastDraft(context, id)))),
  ];
  const entries = await entriesOf(context, context.bodies.review, rows);
  return entries.map((entry, at) => ({
    ...entry,
    revision: rows[at]?.entry ?? 0,
    waiting: waiting.has(entry.id),
  }));
}

export const drafts = query({
  summary: 'Every status entry as its next draft would start, those that wait for review included.',
  allow: REVIEWERS,
  input: z.object({}),
  run: workingEntries,
});

function partsOf({ claim, title, note }: StatusEntry, when = ''): Preview['parts'] {
  const overall = claim.kind === 'overall';
  return [
    ...(claim.kind === 'clause'
      ? []
      : [{ label: `${overall ? 'Headline' : 'Gate'}${when}`, text: title }]),
    ...(overall ? [] : [{ label: `Claim${when}`, text: claimWords(claim) }]),
    ...(note.state === 'none'
      ? []
      : [{ label: `${overall ? 'Summary' : 'Note'}${when}`, text: note }]),
  ];
}

export const statusReviews: Reviewable = {
  subject: 'status',
  ownWork: true,
  clerksWork: true,
  does: 'record',
  async preview(context, { target }) {
    const published = await inForce(context, target);
    const rows = [await lastDraft(context, target), ...(published ? [published] : [])];
    const [entry, was] = await entriesOf(context, context.bodies.review, rows);
    if (!entry) throw notFound('status entry');
    const before = was?.standing === 'overturned' ? ', as overturned by a vote' : ', until now';
    return {
      title: entryName(entry),
      path: `/console/status/${target}`,
      parts: [...partsOf(entry), ...(was ? partsOf(was, before) : [])],
      wording: partsOf(entry),
    };
  },
  async publish(act, candidates, review) {
    let last = await act.db.statusVersion.count({ where: { current: true } });
    for (const { target: id } of candidates) {
      const number = (await inForce(act, id))?.number ?? (last += 1);
      act.append(
        statusPublished,
        { id, number, draft: (await lastDraft(act, id)).entry, review },
        {},
      );
    }
  },
};
