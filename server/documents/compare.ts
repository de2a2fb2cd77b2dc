import { z } from 'zod';
import { revision } from '@/lib/schema';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { linesOf } from './changelog';
import { editionOf, readEdition } from './editions';
import { editionInput, withdrawn } from './queries';

async function side(context: Context, document: number, number: number) {
  const { edition } = await editionOf(context, document, number);
  const read = await readEdition(context, edition);
  const source = await context.bodies.public.text(edition.sourceBody);
  if (!read || source.state !== 'shown') throw withdrawn();
  return { edition, ids: read.ids, outline: { source: source.text, clauses: read.clauses } };
}

export const compare = query({
  summary: 'A word-level redline from one edition of a document to another.',
  allow: 'anyone',
  input: z.object({ document: editionInput.shape.document, from: revision, to: revision }),
  async run(context, { document, from, to }) {
    const [old, next] = await Promise.all([
      side(context, document, from),
      side(context, document, to),
    ]);
    // Clauses are paired by the ids on record, so a redline agrees with every clause's history.
    const places = new Map(old.ids.map((id, at) => [id, at]));
    const was = next.ids.map((id) => (id === null ? null : (places.get(id) ?? null)));
    return {
      editions: await linesOf(context, [old.edition, next.edition]),
      rows: await context.budget.inPublicWorker('redline', old.outline, next.outline, was),
    };
  },
});
