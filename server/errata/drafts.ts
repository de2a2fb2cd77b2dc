import { z } from 'zod';
import { REVIEWERS } from '@/lib/access/roles';
import { ERRATUM_STATES, PART_NAMES, PARTS, STATE_WORDS, type Part } from '@/lib/errata/erratum';
import { badField, notFound } from '@/lib/refusal';
import { id, line, prose, revision } from '@/lib/schema';
import { newId } from '../ids';
import { offer, pendingCandidates } from '../review/candidates';
import { redrafted } from '../review/redraft';
import type { Reviewable } from '../review/reviewable';
import type { Context } from '../runner/context';
import { command, query } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import { checkClause } from '../status/clauses';
import { erratumDrafted, erratumPublished } from './kinds';
import { errataOf, inForce, lastDraft } from './read';
import { returnReports, settleReports, takeReport } from './reports';

/** The wording that an edit starts from: the draft that waits for review, or else the one in force. */
async function working(context: Context, erratumId: string) {
  const waiting = (await pendingCandidates(context, 'erratum', erratumId)).length > 0;
  const published = await inForce(context, erratumId);
  const row = waiting ? await lastDraft(context, erratumId) : published;
  if (!row) throw notFound('erratum');
  return { row, published, waiting };
}

const passage = prose(10_000);

export const draft = command({
  summary: 'Drafts an erratum, or a new state or wording of one, for the next review.',
  does: 'record',
  allow: ['clerk'],
  relay: ['architect'],
  input: z.object({
    relayFor: id.optional(),
    /** The erratum to redraft. Left out, this is a new one. */
    id: id.optional(),
    expects: revision.default(0),
    /** The reader's report that this takes up, and so removes from the queue. */
    report: id.optional(),
    clause: id.optional(),
    state: z.enum(ERRATUM_STATES),
    wrong: passage,
    right: passage,
    cause: passage,
    caughtBy: line(),
    note: passage.optional(),
  }),
  async run(act, input) {
    const { state, clause } = input;
    const earlier = input.id ? await working(act, input.id) : null;
    expectRevision('This erratum', earlier?.row.entry ?? 0, input.expects);
    if (clause && clause !== earlier?.row.clauseId) await checkClause(act, clause, 'clause');
    if (state === 'rejected' && input.note === undefined)
      throw badField('errata.rejected', 'note', 'Say why it is rejected.');
    const id = input.id ?? newId();
    if (input.report) await takeReport(act, input.report, id);

    const body = (part: Part, text: string) =>
      redrafted(act, text, earlier?.published?.[`${part}Body`]);
    const texts = {
      wrong: await body('wrong', input.wrong),
      right: await body('right', input.right),
      cause: await body('cause', input.cause),
      caughtBy: await body('caughtBy', input.caughtBy),
      note: input.note && (await body('note', input.note)),
    };
    const { factsBody, index } = act.append(erratumDrafted, { id, state, clause }, texts, {
      audience: 'review',
    });
    await offer(act, 'erratum', id, [
      factsBody,
      ...Object.values(texts).filter((text) => text !== undefined),
    ]);
    return { id, revision: index };
  },
});

export const forEditing = query({
  summary: 'An erratum as its next draft would start.',
  allow: REVIEWERS,
  input: z.object({ id }),
  async run(context, { id }) {
    const { row, published, waiting } = await working(context, id);
    const [erratum] = await errataOf(context, context.bodies.review, [row]);
    if (!erratum) throw notFound('erratum');
    return { ...erratum, number: published?.number ?? null, revision: row.entry, waiting };
  },
});

export const errataReviews: Reviewable = {
  subject: 'erratum',
  ownWork: true,
  clerksWork: true,
  async preview(context, { target }) {
    const published = await inForce(context, target);
    const [erratum, was] = await errataOf(context, context.bodies.review, [
      await lastDraft(context, target),
      ...(published ? [published] : []),
    ]);
    if (!erratum) throw notFound('erratum');
    const change =
      was && was.state !== erratum.state ? ` (until now: ${STATE_WORDS[was.state]})` : '';
    return {
      title: was ? `A change to erratum ${was.number}` : 'A new erratum',
      path: `/console/errata/${target}`,
      parts: [
        { label: 'Clause', text: erratum.clause?.label ?? 'None' },
        { label: 'State', text: STATE_WORDS[erratum.state] + change },
        ...PART_NAMES.map((part) => ({ label: PARTS[part], text: erratum[part] })),
      ],
      // What was wrong is quoted, and may be the very overclaim that the erratum corrects.
      wording: PART_NAMES.filter((part) => part !== 'wrong').map((part) => ({
        label: PARTS[part],
        text: erratum[part],
      })),
    };
  },
  async publish(act, candidates, review) {
    // Numbered only now, so that a discarded draft leaves no gap that looks like a removal.
    let last = await act.db.erratumVersion.count({ where: { current: true } });
    for (const { target: id } of candidates) {
      const number = (await inForce(act, id))?.number ?? (last += 1);
      act.append(
        erratumPublished,
        { id, number, draft: (await lastDraft(act, id)).entry, review },
        {},
      );
      settleReports(act, id);
    }
  },
  dropped: (act, { target }) => returnReports(act, target),
};
