import {
  type CitedClause,
  CONSTITUTION,
  documentName,
  documentPath,
  editionPath,
} from '@/lib/document/edition';
import { onceEach } from '@/lib/once-each';
import type { Context } from '../runner/context';
import type { Document } from '../store/generated/sqlite/client';
import { rowsWith } from '../store/select';
import { findEdition, publishedDocuments, type ReadEdition, readEdition } from './editions';

function cite(read: ReadEdition, document: Document, number: number): Map<string, CitedClause> {
  const removed = number !== document.edition;
  const path = removed ? editionPath(document.number, number) : documentPath(document.number);
  const name = documentName(document.number, read.parsed.title);
  const cited = new Map<string, CitedClause>();
  for (const [at, { anchor, label, title, kind, text }] of read.clauses.entries()) {
    const id = read.ids[at];
    if (!id) continue;
    cited.set(id, {
      id,
      anchor,
      title,
      kind,
      text,
      removed,
      documentId: document.id,
      documentName: name,
      label: document.number === CONSTITUTION || label === name ? label : `${name}, ${label}`,
      href: `${path}#${anchor}`,
      ratified: read.ratified[at] ?? true,
    });
  }
  return cited;
}

type Cited = ReadonlyMap<string, CitedClause>;

/** An edition's clauses are cited one way while it is current, and another once it is past. */
const citations = onceEach<ReadEdition, { current?: Cited; past?: Cited }>(() => ({}));

async function citedIn(context: Context, document: Document, number: number): Promise<Cited> {
  const edition = await findEdition(context, document.id, number);
  const read = edition && (await readEdition(context, edition));
  if (!read) return new Map();
  const age = number === document.edition ? 'current' : 'past';
  return (citations(read)[age] ??= cite(read, document, number));
}

/** The clauses of one edition of a document, in reading order: none while it is withdrawn. */
export async function clausesOf(
  context: Context,
  document: Document,
  number = document.edition,
): Promise<CitedClause[]> {
  return [...(await citedIn(context, document, number)).values()];
}

/**
 * Gives `work`'s results for every current edition, in order of precedence. It is done once for each
 * edition, so they are shared between requests and must not be changed.
 */
export function fromCurrentClauses<Item>(work: (clauses: CitedClause[]) => Item[]) {
  const resultFor = onceEach((cited: Cited) => work([...cited.values()]));
  return async (context: Context): Promise<Item[]> => {
    const documents = await publishedDocuments(context);
    const each = await Promise.all(documents.map((one) => citedIn(context, one, one.edition)));
    return new Array<Item>().concat(...each.map(resultFor));
  };
}

/** Every clause of every current edition, in order of precedence and then of reading. */
export const currentClauses = fromCurrentClauses((clauses) => clauses);

/** Finds clauses by their lasting ids, also those since removed. One in a withdrawn text is missing. */
export async function clausesById(
  context: Context,
  ids: Iterable<string | null | undefined>,
): Promise<Map<string, CitedClause>> {
  const wanted = new Set([...ids].filter((id) => typeof id === 'string'));
  const found = new Map<string, CitedClause>();
  if (wanted.size === 0) return found;
  const documents = await publishedDocuments(context);
  const rows = await rowsWith(context.db, 'Clause', 'id', wanted);
  for (const document of documents) {
    const own = rows.filter(({ documentId }) => documentId === document.id);
    const numbers = new Set(own.map(({ last }) => last ?? document.edition));
    // Oldest first, so that each clause ends as its last edition has it.
    for (const number of [...numbers].sort((a, b) => a - b)) {
      const cited = await citedIn(context, document, number);
      for (const { id } of own) {
        const clause = cited.get(id);
        if (clause) found.set(id, clause);
      }
    }
  }
  return found;
}
