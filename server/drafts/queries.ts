import { hash } from 'node:crypto';
import { z } from 'zod';
import { REVIEWERS } from '@/lib/access/roles';
import { textOr } from '@/lib/bodies/text';
import { documentName, documentPath } from '@/lib/document/edition';
import { draftPrompt } from '@/lib/drafts/relay';
import { findMarks } from '@/lib/redaction/marks';
import { excerpt, type SuggestedWords } from '@/lib/redaction/view';
import { notFound } from '@/lib/refusal';
import { id } from '@/lib/schema';
import { parsing } from '../documents/editions';
import { describeRedactions, findRedactions } from '../redactions/redactions';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { Draft } from '../store/generated/sqlite/client';
import { listIn } from '../store/lists';
import { motionOutcomes } from '../votes/outcomes';
import { withRunningRecord } from '../votes/running-record';
import { changesOf, marksIn, standingOf, type Standing } from './drafts';
import { groundsFor } from './motions';
import { source } from './save';
import { describeChanges } from './store-draft';
import { unpublishedMotions } from './update-pending';

const MOTIONS_OFFERED = 50;
const MOST_SUGGESTIONS = 200;

async function redactionsOf(context: Context, draft: Draft, text: string) {
  const marks = marksIn(draft, text);
  const rows = await findRedactions(
    context,
    marks.map(({ redaction }) => redaction),
  );
  return describeRedactions(context, rows, (id) =>
    marks
      .filter(({ redaction }) => redaction === id)
      .slice(0, 5)
      .map((mark) => excerpt(text, mark)),
  );
}

const parsedDraft = ({ bodies }: Context, { draft, format }: Standing) =>
  draft ? bodies.review.rendering(draft.sourceBody, parsing(format)) : null;

/** Each distinct passage once, in the order of the text. */
async function suggestionsIn({ budget }: Context, text: string) {
  const found = await budget.ifLong([text], 'suggestRedactions', text);
  const byWords = new Map<string, SuggestedWords>();
  for (const { kind, category, ...span } of found) {
    const words = text.slice(span.start, span.end);
    if (!byWords.has(words))
      byWords.set(words, { words, kind, category, passage: excerpt(text, span) });
  }
  return [...byWords.values()].slice(0, MOST_SUGGESTIONS);
}

export const start = query({
  summary: 'The text that the next draft of a document starts from, and what its form offers.',
  allow: REVIEWERS,
  input: z.object({ document: id }),
  async run(context, input) {
    const standing = await standingOf(context, input.document);
    const { document, draft, base, revision, format, withdrawn } = standing;
    const parsed = (await parsedDraft(context, standing)) ?? base?.parsed;
    const clauses = parsed?.clauses ?? [];
    const { source } = await withRunningRecord(context, standing.text, clauses);
    const chosen = listIn(draft?.motions ?? '');
    const offered = [
      ...(await groundsFor(context, document.id, { id: { in: chosen } })),
      ...(await groundsFor(context, document.id, { id: { notIn: chosen } }, MOTIONS_OFFERED)),
    ];
    const waiting = await unpublishedMotions(context);
    const text = await context.bodies.review.texts([
      draft?.summaryBody,
      ...waiting.flatMap(({ titleBody, resolutionBody, textBody }) => [
        titleBody,
        resolutionBody ?? textBody,
      ]),
    ]);
    const ids = draft ? listIn(draft.clauses) : (base?.ids ?? []);
    const ratified = new Set(listIn((draft ?? standing.edition)?.ratified ?? ''));
    const reclassified = new Set(listIn(draft?.reclassified ?? ''));
    const name = documentName(document.number, parsed?.title);
    const motions = waiting.map(
      (one) =>
        `${textOr(text(one.titleBody))}\n${textOr(text(one.resolutionBody ?? one.textBody))}`,
    );
    return {
      ...{ name, revision, format, withdrawn, source },
      edition: document.edition,
      drafted: draft !== undefined,
      summary: textOr(text(draft?.summaryBody), ''),
      motions: { offered, chosen },
      sections: clauses.flatMap(({ anchor, title, parent }, at) => {
        const flipped = reclassified.has(ids[at] ?? '');
        const wasRatified = ratified.has(ids[at] ?? '') !== flipped;
        return parent === null ? { anchor, title, wasRatified, flipped } : [];
      }),
      redactions: draft ? await redactionsOf(context, draft, standing.text) : [],
      suggestions: await suggestionsIn(context, source),
      prompt: draftPrompt(name, source, motions),
    };
  },
});

export const suggest = query({
  summary:
    'The likely secrets, e-mail addresses, phone numbers and sums in a text. Nothing is stored.',
  allow: REVIEWERS,
  input: z.object({ source }),
  run: (context, input) => suggestionsIn(context, input.source),
});

export async function describeDraft(context: Context, documentId: string) {
  const standing = await standingOf(context, documentId);
  const { document, draft, base, text } = standing;
  const parsed = await parsedDraft(context, standing);
  if (!draft || !parsed) return null;
  const old = { source: base?.source ?? '', clauses: base?.clauses ?? [] };
  const rows = new Map(base?.ids.map((id, at) => [id, at]));
  const was = listIn(draft.clauses).map((id) => rows.get(id) ?? null);
  // Kept, because the review's page asks for it twice, and again after each step.
  // By the very text that it is made from, so that words since removed from that are not shown.
  const against = hash('sha256', JSON.stringify(old), 'base64url');
  const redline = await context.bodies.review.rendering(draft.sourceBody, {
    name: `redline/${against}`,
    make: (source) =>
      context.budget.inWorker('redline', old, { source, clauses: parsed.clauses }, was),
  });
  if (!redline) return null;
  const named = [...new Set([...listIn(draft.motions), ...listIn(draft.recorded)])];
  const outcomes = await motionOutcomes(context, { id: { in: named } });
  const said = await context.bodies.review.texts([draft.summaryBody]);
  const resolutions = await context.db.motion.findMany({
    where: { id: { in: listIn(draft.motions) } },
    select: { id: true, resolutionBody: true, textBody: true },
  });
  const resolved = new Map(resolutions.map((one) => [one.id, one.resolutionBody ?? one.textBody]));
  const resolution = await context.bodies.review.texts(resolved.values());

  // No rule forbids a new section outside the ratified text, so the verifier has to see it.
  const [flipped, ratified] = [
    new Set(listIn(draft.reclassified)),
    new Set(listIn(draft.ratified)),
  ];
  const setApart = listIn(draft.clauses).flatMap((id, at) =>
    base && was[at] === null && flipped.has(id) && !ratified.has(id)
      ? `${parsed.clauses[at]?.label} (added, and called unratified)`
      : [],
  );
  const followed = await context.budget.ifLong([old.source, text], 'followMarks', old.source, text);
  const accounted = new Set([...marksIn(draft, text), ...followed].map((mark) => mark?.start));
  return {
    name: documentName(document.number, parsed.title),
    path: documentPath(document.number),
    number: draft.base + 1,
    summary: said(draft.summaryBody),
    motions: outcomes.reverse().map(({ id, name, path }) => ({
      ...{ name, path },
      /** For a motion that the clerk names as a ground, what was resolved. */
      resolution: resolved.has(id) ? resolution(resolved.get(id)) : null,
    })),
    changes: [...describeChanges(changesOf(draft), old.clauses, parsed.clauses), ...setApart],
    redactions: await redactionsOf(context, draft, text),
    /** Marks that are new, and stand for no recorded redaction. */
    typedMarks: findMarks(text)
      .filter(({ start }) => !accounted.has(start))
      .map((mark) => excerpt(text, mark)),
    redline,
    source: text,
    parsed,
  };
}

export const get = query({
  summary: 'The pending draft of a document as the public would get it, with its redline.',
  allow: REVIEWERS,
  input: z.object({ document: id }),
  async run(context, { document }) {
    const draft = await describeDraft(context, document);
    if (!draft) throw notFound('draft');
    return draft;
  },
});
