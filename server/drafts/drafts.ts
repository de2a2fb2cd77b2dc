import type { DocumentFormat } from '@/lib/document/parsed';
import { findMarks } from '@/lib/redaction/marks';
import { refuse } from '@/lib/refusal';
import { findDocument, findEdition, readEdition } from '../documents/editions';
import { pendingCandidates } from '../review/candidates';
import type { Context } from '../runner/context';
import type { Draft } from '../store/generated/sqlite/client';
import { changes, marks } from './kinds';

export const marksOf = (draft: Draft) => marks.parse(JSON.parse(draft.marks));
export const changesOf = (draft: Draft) => changes.parse(JSON.parse(draft.changes));

/** Where each recorded redaction stands in `source`, which is the draft's text as it was saved. */
export function marksIn(draft: Draft, source: string) {
  const spans = findMarks(source);
  return marksOf(draft).flatMap(({ redaction, mark }) => {
    const span = spans[mark];
    return span ? { ...span, redaction } : [];
  });
}

export async function pendingDrafts(context: Context, document?: string): Promise<Draft[]> {
  const candidates = await pendingCandidates(context, 'edition', document);
  const sourceBody = { in: candidates.flatMap(({ bodies }) => bodies) };
  return context.db.draft.findMany({ where: { sourceBody } });
}

/** A document's current edition and its pending draft, as far as each exists and can be read. */
export async function standingOf(context: Context, id: string) {
  const document = await findDocument(context, { id });
  const [edition, [draft]] = await Promise.all([
    findEdition(context, id),
    pendingDrafts(context, id),
  ]);
  const [read, text] = await Promise.all([
    edition && readEdition(context, edition),
    context.bodies.review.texts([edition?.sourceBody, draft?.sourceBody]),
  ]);
  const [published, drafted] = [text(edition?.sourceBody), text(draft?.sourceBody)];
  const base = read && published.state === 'shown' ? { ...read, source: published.text } : null;
  const latest = draft ?? edition;
  return {
    ...{ document, edition, draft, base },
    /** Two drafts from one text name the same revision, and only the first is taken. */
    revision: latest?.entry ?? 0,
    /** The text that the next draft starts from, and the body that it was first stored as. */
    text: drafted.state === 'shown' ? drafted.text : (base?.source ?? ''),
    body: latest?.sourceBody,
    format: (latest?.format ?? 'md') as DocumentFormat,
    withdrawn: edition !== null && base === null,
  };
}

export type Standing = Awaited<ReturnType<typeof standingOf>>;

export const baseWithdrawn = () =>
  refuse(
    'drafts.withdrawn',
    'The current edition is withdrawn, so no draft can be compared with it.',
    'The architect first has it restored, with any words removed, under Withdrawals.',
  );
