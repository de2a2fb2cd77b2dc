import { createHash } from 'node:crypto';
import type { Recipe } from '../bodies/way';
import { handsOf } from '../review/redraft';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { clauseNotes } from '../status/notes';
import type { Document } from '../store/generated/sqlite/client';
import { linesOf } from './changelog';
import {
  describeDocument,
  editionOf,
  publishedDocuments,
  type ReadEdition,
  readEdition,
} from './editions';
import { heldMotions, placedMotions } from './motions';
import { overriddenLinks } from './overrides';
import { editionInput } from './queries';

export const hashing: Recipe<string> = {
  name: 'sha256',
  make: (text) => Promise.resolve(createHash('sha256').update(text).digest('hex')),
};

/** An edition's text, with what the rest of the record says about it. */
async function annotated(context: Context, document: Document, read: ReadEdition) {
  const { parsed, ids, ratified } = read;
  const [overrides, held, motions, notes] = await Promise.all([
    overriddenLinks(context, document, read),
    heldMotions(context, parsed),
    placedMotions(context, parsed),
    clauseNotes(context),
  ]);
  return { parsed, ids, ratified, overrides, heldMotions: held, motions, notes: [...notes] };
}

export const page = query({
  summary: 'An edition with everything that its page shows.',
  allow: 'anyone',
  input: editionInput,
  async run(context, input) {
    const { document, edition } = await editionOf(context, input.document, input.edition);
    const [[line], read, sha256, documents, by] = await Promise.all([
      linesOf(context, [edition]),
      readEdition(context, edition),
      context.bodies.public.rendering(edition.sourceBody, hashing),
      publishedDocuments(context),
      edition.review === null
        ? null
        : handsOf(context, [edition.review]).then((hands) => hands(edition.review)),
    ]);
    if (!line) throw new Error('An edition belongs to no published document.');
    const above = documents.filter(({ precedence }) => precedence < document.precedence);
    return {
      line,
      by,
      documents: documents.length,
      above: await Promise.all(above.map((one) => describeDocument(context, one))),
      text: read && sha256 ? { sha256, ...(await annotated(context, document, read)) } : null,
    };
  },
});
