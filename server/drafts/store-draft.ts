import { nextClauseMap } from '@/lib/document/clause-map';
import type { DocumentFormat, ParsedDocument } from '@/lib/document/parsed';
import { shapeSummary, type Hidden } from '@/lib/drafts/shape';
import { ratifiedChanges, type RatifiedChange } from '@/lib/editions/ratified';
import type { Redacted } from '@/lib/redaction/carry';
import { findMarks } from '@/lib/redaction/marks';
import { badField } from '@/lib/refusal';
import { refuseSecrets } from '@/lib/secrets/scrub';
import { countWhile } from '@/lib/spans';
import { parsing } from '../documents/editions';
import { newId } from '../ids';
import { findRedactions, recordRedaction, withOriginals } from '../redactions/redactions';
import { offer } from '../review/candidates';
import { type Act, asJson } from '../runner/act';
import type { Context } from '../runner/context';
import { marksIn, type Standing } from './drafts';
import { draftSaved } from './kinds';
import { checkGrounds } from './motions';

/** The text that a draft starts from, with the recorded redaction of each of its marks. */
export async function withRedactions(
  act: Act,
  { text, body }: Standing,
): Promise<Redacted<Hidden>> {
  const draft = body ? await act.db.draft.findUnique({ where: { sourceBody: body } }) : null;
  const stored = (await act.consult([body]))(body);
  if (!draft || stored.state !== 'shown') return { text, marks: [] };
  const places = marksIn(draft, stored.text);
  const rows = await findRedactions(
    act,
    places.map(({ redaction }) => redaction),
  );
  const known = new Map((await withOriginals(act, rows)).map((hidden) => [hidden.id, hidden]));
  const marks = places.flatMap(({ start, end, ...mark }) => {
    const redaction: Hidden | undefined = known.get(mark.redaction);
    return redaction ? { start, end, redaction } : [];
  });
  if (stored.text === text) return { text, marks };
  // The edition was reissued since, which moved its marks.
  const moved = await act.budget.ifLong([text], 'carryInto', { text: stored.text, marks }, text);
  return moved.text === text ? moved : { text, marks: [] };
}

export function describeChanges(
  changes: RatifiedChange[],
  base: { label: string }[],
  draft: { label: string }[],
) {
  return changes.map(
    ({ change, clause }) => `${(change === 'removed' ? base : draft)[clause]?.label} (${change})`,
  );
}

export interface NewDraft {
  redacted: Redacted<Hidden>;
  parsed: ParsedDocument;
  format: DocumentFormat;
  summary: string;
  motions: string[];
  recorded: string[];
  /** Anchors of sections. */
  reclassify: string[];
}

/** Refuses a text that holds a secret, and finds which clause of the edition each of its own was. */
export async function examine(
  { budget }: Context,
  { base }: Standing,
  text: string,
  { clauses }: ParsedDocument,
) {
  await budget.ifLong([text], 'refuseSecrets', text, 'The draft');
  return base ? budget.ifLong([base.source, text], 'alignClauses', base.clauses, clauses) : [];
}

const CHANGES_NAMED = 8;

/** Holds a draft to the rule on ratified text, and puts it forward in place of the one before. */
export async function storeDraft(act: Act, standing: Standing, draft: NewDraft) {
  const { document, base } = standing;
  const { redacted, parsed, format, motions, recorded } = draft;
  const { clauses } = parsed;
  const was = await examine(act, standing, redacted.text, parsed);
  await refuseSecrets(draft.summary, 'The changelog line');
  await checkGrounds(act, document.id, motions);

  const map = nextClauseMap(base, clauses, newId, was);
  const carried = new Set(map.ratified);
  const flipped = draft.reclassify.map((anchor) => {
    const at = clauses.findIndex((clause) => clause.anchor === anchor);
    if (at >= 0) return at;
    throw badField(
      'drafts.section',
      'reclassify',
      'One of these sections is no longer in the text.',
    );
  });
  const ratified = clauses.map(({ start, end }, at) => {
    const section = flipped.find(
      (one) => (clauses[one]?.start ?? 0) <= start && end <= (clauses[one]?.end ?? 0),
    );
    return carried.has(map.ids[section ?? at] ?? '') === (section === undefined);
  });

  const hidden = redacted.marks.map(({ start, end, redaction }) => ({
    ...{ start, end },
    original: redaction.original ?? redacted.text.slice(start, end),
  }));
  const changes = base
    ? ratifiedChanges(base, { source: redacted.text, clauses, ratified }, was, hidden)
    : [];
  if (base && changes.length > 0 && motions.length === 0) {
    const named = describeChanges(changes.slice(0, CHANGES_NAMED), base.clauses, clauses);
    const more =
      changes.length > CHANGES_NAMED ? ` and ${changes.length - CHANGES_NAMED} more` : '';
    throw badField(
      'drafts.ratified',
      'motions',
      `This changes ratified text: ${named.join(', ')}${more}. That needs a ratified motion, or a unanimous vote that it is maintenance.`,
    );
  }

  const marks = [];
  const spans = findMarks(redacted.text);
  for (const { start, redaction } of redacted.marks) {
    redaction.id ??= await recordRedaction(act, { ...redaction, words: redaction.original ?? '' });
    marks.push({ redaction: redaction.id, mark: countWhile(spans, ({ end }) => end <= start) });
  }
  const texts = {
    source: act.text(redacted.text, 'review'),
    anchors: act.text(map.anchors, 'review'),
    summary: act.text(shapeSummary(draft.summary, redacted), 'review'),
  };
  const { index, factsBody } = act.append(
    draftSaved,
    {
      ...{
        document: document.id,
        base: document.edition,
        format,
        motions,
        recorded,
        marks,
        changes,
      },
      clauses: map.ids,
      ratified: map.ids.filter((_, at) => ratified[at]),
      reclassified: flipped.flatMap((at) => map.ids[at] ?? []),
    },
    texts,
    { audience: 'review' },
  );
  act.keep(texts.source, parsing(format).name, asJson(parsed));
  await offer(act, 'edition', document.id, [...Object.values(texts), factsBody]);
  return { revision: index, redactions: new Set(marks.map(({ redaction }) => redaction)).size };
}
