import { type Text, textOr } from '@/lib/bodies/text';
import { type ClauseMap, type Identified, identify } from '@/lib/document/clause-map';
import { documentName, documentPath, type DocumentSummary } from '@/lib/document/edition';
import { type DocumentFormat, PARSER_VERSION, type ParsedDocument } from '@/lib/document/parsed';
import { notFound } from '@/lib/refusal';
import type { Recipe } from '../bodies/way';
import type { Context } from '../runner/context';
import type { Document, Edition } from '../store/generated/sqlite/client';
import { listIn } from '../store/lists';
import { Budget } from '../worker/budget';

/** A text that was accepted must stay showable, also on a slower machine than the one that took it. */
const ACCEPTED_SECONDS = 60;

/**
 * For a source that is on record. Keep the result with `act.keep` when one is stored, so that no
 * reader waits for a parse.
 */
export const parsing = (format: DocumentFormat): Recipe<ParsedDocument> => ({
  name: `document/${format}/${PARSER_VERSION}`,
  make: (source) => new Budget(ACCEPTED_SECONDS).inWorker('parseDocument', source, format),
});

export async function findDocument(
  { db }: Context,
  where: { id: string } | { number: number },
): Promise<Document> {
  const document = await db.document.findUnique({ where });
  if (!document) throw notFound('document');
  return document;
}

/** The documents that have an edition, in order of precedence. */
export const publishedDocuments = ({ db }: Context) =>
  db.document.findMany({ where: { edition: { gt: 0 } }, orderBy: { precedence: 'asc' } });

/** An edition by its number or, without one, the current edition. */
export const findEdition = ({ db }: Context, documentId: string, number?: number) =>
  db.edition.findFirst({ where: { documentId, number }, orderBy: { number: 'desc' } });

export interface ReadEdition extends Identified {
  parsed: ParsedDocument;
}

const mapOf = (edition: Edition, anchors: Text): ClauseMap => ({
  ids: listIn(edition.clauses),
  anchors: textOr(anchors, ''),
  ratified: listIn(edition.ratified),
});

/** Nearly every page cites clauses, so a parsed text keeps the last reading that was made of it. */
const readings = new WeakMap<ParsedDocument, { key: string; anchors: string; read: ReadEdition }>();

/**
 * An edition as the public may read it, with any later redactions; null while it is withdrawn. The
 * result is shared between requests, so it must not be changed.
 */
export async function readEdition(
  { bodies }: Context,
  edition: Edition,
): Promise<ReadEdition | null> {
  const [parsed, anchors] = await Promise.all([
    bodies.public.rendering(edition.sourceBody, parsing(edition.format as DocumentFormat)),
    bodies.public.text(edition.anchorsBody),
  ]);
  if (!parsed) return null;
  const now = { key: `${edition.entry} ${edition.anchorsBody}`, anchors: textOr(anchors, '') };
  const known = readings.get(parsed);
  if (known?.key === now.key && known.anchors === now.anchors) return known.read;
  const read = { parsed, ...identify(parsed.clauses, mapOf(edition, anchors)) };
  readings.set(parsed, { ...now, read });
  return read;
}

/** A published document and one of its editions, by their numbers; by default the current one. */
export async function editionOf(context: Context, number: number, editionNumber?: number) {
  const document = await findDocument(context, { number });
  const edition = await findEdition(context, document.id, editionNumber);
  if (!edition) throw notFound('edition');
  return { document, edition };
}

export async function describeDocument(
  context: Context,
  { id, number, edition }: Document,
): Promise<DocumentSummary> {
  const current = await findEdition(context, id);
  const read = current && (await readEdition(context, current));
  const name = documentName(number, read?.parsed.title);
  return { id, number, name, path: documentPath(number), edition, time: current?.time ?? null };
}
