import {
  type CitedClause,
  CONSTITUTION,
  documentName,
  documentPath,
  editionPath,
} from '@/lib/document/edition';
import type { Context } from '../runner/context';
import { chunks } from '../store/chunks';
import type { Document } from '../store/generated/sqlite/client';
import { findEdition, publishedDocuments, readEdition } from './editions';

/** The clauses of one edition of a document, in reading order: none while it is withdrawn. */
export async function clausesOf(
  context: Context,
  document: Document,
  number = document.edition,
): Promise<CitedClause[]> {
  const edition = await findEdition(context, document.id, number);
  const read = edition && (await readEdition(context, edition));
  if (!read) return [];
  const removed = number !== document.edition;
  const path = removed ? editionPath(document.number, number) : documentPath(document.number);
  const name = documentName(document.number, read.parsed.title);
  return read.clauses.flatMap(({ anchor, label, title, kind, text }, at) => {
    const id = read.ids[at];
    if (!id) return [];
    return {
      ...{ id, anchor, title, kind, text, removed, documentId: document.id, documentName: name },
      label: document.number === CONSTITUTION || label === name ? label : `${name}, ${label}`,
      href: `${path}#${anchor}`,
      ratified: read.ratified[at] ?? true,
    };
  });
}

/** Every clause of every current edition, in order of precedence and then of reading. */
export async function currentClauses(context: Context): Promise<CitedClause[]> {
  const documents = await publishedDocuments(context);
  return (await Promise.all(documents.map((document) => clausesOf(context, document)))).flat();
}

/** Finds clauses by their lasting ids, also those since removed. One in a withdrawn text is missing. */
export async function clausesById(
  context: Context,
  ids: Iterable<string | null | undefined>,
): Promise<Map<string, CitedClause>> {
  const wanted = new Set([...ids].filter((id) => typeof id === 'string'));
  const found = new Map<string, CitedClause>();
  if (wanted.size === 0) return found;
  const documents = await publishedDocuments(context);
  const rows = await Promise.all(
    chunks([...wanted]).map((part) => context.db.clause.findMany({ where: { id: { in: part } } })),
  );
  for (const document of documents) {
    const own = rows.flat().filter(({ documentId }) => documentId === document.id);
    const numbers = new Set(own.map(({ last }) => last ?? document.edition));
    // Oldest first, so that each clause ends as its last edition has it.
    for (const number of [...numbers].sort((a, b) => a - b)) {
      for (const clause of await clausesOf(context, document, number)) {
        if (wanted.has(clause.id)) found.set(clause.id, clause);
      }
    }
  }
  return found;
}
