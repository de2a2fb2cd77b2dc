import { z } from 'zod';
import { nextClauseMap } from '@/lib/document/clause-map';
import { MAX_DOCUMENT_BYTES } from '@/lib/document/limits';
import type { DocumentFormat, ParsedDocument } from '@/lib/document/parsed';
import type { Commitment } from '@/lib/log/entry';
import { refusalOf } from '@/lib/refusal';
import { newId } from '../ids';
import { type Act, asJson } from '../runner/act';
import { Budget } from '../worker/budget';
import { parsing } from './editions';
import { documentAdded, editionPublished, format } from './kinds';

export interface NewEdition {
  document: string;
  format: DocumentFormat;
  source: Commitment;
  /** The three parts of its `ClauseMap`. */
  ids: string[];
  anchors: Commitment;
  ratified: string[];
  /** The changelog's line. */
  summary?: Commitment;
  /** The ids of the motions behind it. */
  motions: string[];
  review?: number;
}

/** Makes public bodies the next edition of a document, and gives its number. */
export async function publishEdition(act: Act, edition: NewEdition): Promise<number> {
  const { document, format, ids, ratified, motions, review, source, anchors, summary } = edition;
  act.exercise('amend');
  await act.settle();
  const number = (await act.db.document.findUniqueOrThrow({ where: { id: document } })).edition + 1;
  const facts = { document, number, format, clauses: ids, ratified, motions, review };
  act.append(editionPublished, facts, { source, anchors, ...(summary && { summary }) });
  return number;
}

/** Makes room for a document. The public sees nothing of it until its first edition. */
export async function addDocument(act: Act): Promise<{ id: string; number: number }> {
  await act.settle();
  const added = { id: newId(), number: (await act.db.document.count()) + 1 };
  act.append(documentAdded, added, {});
  return added;
}

export const importedDocument = z.object({
  source: z.string().max(MAX_DOCUMENT_BYTES).regex(/\S/, 'The document is empty.'),
  format: format.default('md'),
  /** Names it in a refusal; it is not kept. */
  file: z.string().optional(),
});

type Imported = z.output<typeof importedDocument>;

async function parseFile({ source, format, file }: Imported): Promise<ParsedDocument> {
  try {
    // Each of a new site's documents has the time that it would have as a draft.
    return await new Budget().inWorker('parseDocument', source, format);
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal && file) refusal.reason = `${file}: ${refusal.reason}`;
    throw error;
  }
}

export async function parseImported(documents: Imported[]) {
  const read: (Imported & { parsed: ParsedDocument })[] = [];
  for (const one of documents) read.push({ ...one, parsed: await parseFile(one) });
  return read;
}

/** Only a new site may do this: every later text becomes public through a review. */
export async function importDocument(
  act: Act,
  { source: text, format, parsed }: Imported & { parsed: ParsedDocument },
): Promise<void> {
  const { id: document } = await addDocument(act);
  const map = nextClauseMap(null, parsed.clauses, newId);
  const [source, anchors] = [act.text(text, 'public'), act.text(map.anchors, 'public')];
  await publishEdition(act, { ...map, document, format, source, anchors, motions: [] });
  act.keep(source, parsing(format).name, asJson(parsed));
}
