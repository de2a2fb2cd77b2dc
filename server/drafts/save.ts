import { z } from 'zod';
import { textOr } from '@/lib/bodies/text';
import { MAX_DOCUMENT_BYTES } from '@/lib/document/limits';
import type { DocumentFormat } from '@/lib/document/parsed';
import { withLineEndingsOf, type Hidden, type Passage, type Recorded } from '@/lib/drafts/shape';
import { undoRedaction, type Redacted } from '@/lib/redaction/carry';
import { badField, notFound, refuse } from '@/lib/refusal';
import { id, line, MEGABYTE, prose, revision } from '@/lib/schema';
import { format } from '../documents/kinds';
import { findRedactions, passage, recordRedaction, withOriginals } from '../redactions/redactions';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import { listIn } from '../store/lists';
import { withRunningRecord } from '../votes/running-record';
import {
  callOffRemoval,
  planRemoval,
  proposeRemoval,
  removalsIn,
  standingElsewhere,
} from '../withdrawals/removal';
import { baseWithdrawn, standingOf, type Standing } from './drafts';
import { examine, storeDraft, withRedactions } from './store-draft';

const byClerk = { allow: ['clerk'], relay: ['architect'] } as const;
const edit = { relayFor: id.optional(), document: id, expects: revision };
export const source = prose(MAX_DOCUMENT_BYTES);

async function toEdit(context: Context, input: { document: string; expects: number }) {
  const standing = await standingOf(context, input.document);
  expectRevision('The text', standing.revision, input.expects);
  if (standing.withdrawn) throw baseWithdrawn();
  return standing;
}

const parse = ({ budget }: Context, { text }: Redacted<Hidden>, format: DocumentFormat) =>
  budget.inWorker('parseDocument', text, format);

interface Shaping {
  given: string;
  passages: Passage[];
  format: DocumentFormat;
}

/** The exact public text: redacted, and with every ratified motion in its running record. */
async function shape(
  context: Context,
  { base }: Standing,
  earlier: Redacted<Hidden>,
  recorded: Recorded,
  { given, passages, format }: Shaping,
) {
  const { budget } = context;
  let redacted = await budget.inWorker('shapeDraft', earlier, given, passages, recorded);
  const due = base ? (await withRunningRecord(context, base.source, base.clauses)).motions : [];
  if (due.length > 0) {
    const { source } = await withRunningRecord(
      context,
      redacted.text,
      (await parse(context, redacted, format)).clauses,
    );
    redacted = await budget.ifLong([source], 'carryInto', redacted, source);
  }
  // Storing it gives ids to its new redactions, and a commit may be tried again.
  return { redacted: structuredClone(redacted), format, recorded: due };
}

export const save = command({
  summary:
    'Saves the next edition of a document as a draft, with its redactions, for the next review.',
  does: 'record',
  ...byClerk,
  // A form may carry the text box and a file at once.
  limit: 2 * MAX_DOCUMENT_BYTES + MEGABYTE,
  secrets: 'own',
  input: z.object({
    ...edit,
    /** The whole text as edited. It keeps the line endings of the text before it. */
    source: source.optional(),
    /** The whole text byte for byte. It wins over `source`. */
    file: source.optional(),
    format: format.optional(),
    summary: line(300),
    motions: z.array(id).max(100).default([]),
    passages: z
      .array(passage.extend({ place: z.int().min(0).optional() }))
      .max(200)
      .default([]),
    /** The anchors of sections that are to become ratified text, or to cease to be. */
    reclassify: z.array(line(500)).max(500).default([]),
  }),
  async prepare(input, context) {
    const standing = await toEdit(context, input);
    const { text, base, draft } = standing;
    const given = input.file ?? withLineEndingsOf(text, input.source ?? text);
    if (given === '') throw badField('input', 'source', 'Type the text, or choose a file.');
    const shaping = {
      given,
      passages: input.passages,
      format: input.format ?? standing.format,
    };
    // Originals can be consulted only under the write lock, and seldom change the outcome.
    const attempt = () =>
      shape(context, standing, { text, marks: [] }, { removed: [], published: [] }, shaping);
    const told =
      base && input.passages.length > 0
        ? await context.budget.inWorker(
            'alreadyPublic',
            base.source,
            (await attempt()).redacted.text,
            input.passages,
          )
        : [];
    const shown = input.passages.filter(({ words, place }) =>
      told.some((one) => one.words === words && one.place === place),
    );
    const replaced = draft ? [draft.sourceBody, draft.anchorsBody, draft.summaryBody] : [];
    const unplaced = input.passages.filter(
      (one) => one.place === undefined && !shown.includes(one),
    );
    // Words that an edition, a redline or a motion would still show must leave the whole record.
    const elsewhere = () => standingElsewhere(context, unplaced, replaced);
    const wide = [...shown, ...(await context.budget.apart(elsewhere))];
    shaping.passages = input.passages.map((one) =>
      wide.includes(one) ? { ...one, place: undefined } : one,
    );
    const { redacted, format } = await attempt();
    const parsed = await parse(context, redacted, format);
    // Only to have it done before the write lock: the text that is stored may yet be another.
    await examine(context, standing, redacted.text, parsed).catch(() => {});
    // It reissues every edition that holds the words, and a long record must not prevent that.
    const planning = () => planRemoval(context, wide, replaced);
    return { shaping, wide, plan: wide.length > 0 ? await context.budget.apart(planning) : null };
  },
  async run(act, input, { shaping, wide, plan }) {
    const standing = await toEdit(act, input);
    const removals = [
      ...(await removalsIn(act, 'published')),
      ...(await removalsIn(act, 'pending')),
    ];
    const published = await act.db.redaction.findMany({ where: { state: 'published' } });
    const recorded = {
      removed: await withOriginals(act, removals),
      published: await withOriginals(act, published),
    };
    const shaped = await shape(
      act,
      standing,
      await withRedactions(act, standing),
      recorded,
      shaping,
    );
    const saved = await storeDraft(act, standing, {
      ...shaped,
      parsed: await parse(act, shaped.redacted, shaped.format),
      summary: input.summary,
      motions: [...new Set(input.motions)],
      reclassify: input.reclassify,
    });
    if (!plan?.cuts.length) return saved;

    const redactions = [];
    for (const { words, category, reason } of wide) {
      const own = shaped.redacted.marks.find(
        ({ redaction }) => redaction.original === words.trim(),
      );
      redactions.push(
        own?.redaction.id ?? (await recordRedaction(act, { words, category, reason })),
      );
    }
    await proposeRemoval(act, redactions, plan);
    return saved;
  },
});

export const undo = command({
  summary: 'Puts the original of a redaction back into the draft. This is a logged view of it.',
  does: 'record',
  ...byClerk,
  view: true,
  input: z.object({ ...edit, redaction: id }),
  async run(act, input) {
    const standing = await toEdit(act, input);
    const { draft, format } = standing;
    const [row] = await findRedactions(act, [input.redaction]);
    let redacted = await withRedactions(act, standing);
    const marks = redacted.marks.filter(({ redaction }) => redaction.id === row?.id);
    if (!draft || !row || marks.length === 0) throw notFound('redaction in the draft');
    const view = { what: 'original', target: row.id, purpose: 'Undoing the redaction' } as const;
    const original = (await act.open([row.originalBody], view))(row.originalBody);
    if (original.state !== 'shown' || row.state === 'published') {
      throw refuse(
        'drafts.undo',
        'A redaction that is published or erased cannot be undone.',
        'Leave its mark.',
      );
    }
    if (row.removal === 'pending') await act.budget.apart(() => callOffRemoval(act, row.id));
    for (const mark of marks.reverse()) redacted = undoRedaction(redacted, mark, original.text);

    const text = await act.bodies.review.texts([draft.summaryBody, draft.anchorsBody]);
    const [ids, anchors] = [listIn(draft.clauses), textOr(text(draft.anchorsBody)).split('\n')];
    return storeDraft(act, standing, {
      ...{ redacted, format, parsed: await parse(act, redacted, format) },
      summary: textOr(text(draft.summaryBody)),
      motions: listIn(draft.motions),
      recorded: listIn(draft.recorded),
      reclassify: listIn(draft.reclassified).flatMap((id) => anchors[ids.indexOf(id)] ?? []),
    });
  },
});
