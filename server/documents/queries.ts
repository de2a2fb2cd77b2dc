import { z } from 'zod';
import { clauseName, CONSTITUTION } from '@/lib/document/edition';
import { refuse } from '@/lib/refusal';
import { revision, time } from '@/lib/schema';
import { namedBy } from '@/lib/search/names';
import { MAX_QUERY } from '@/lib/search/search';
import { query } from '../runner/operation';
import { fromCurrentClauses } from './clauses';
import { describeDocument, editionOf } from './editions';

/** Documents and editions are named by their numbers, as in their addresses. */
export const editionInput = z.object({
  document: revision.default(CONSTITUTION),
  edition: revision.optional(),
});

export const list = query({
  summary: 'The site’s documents in order of precedence. One with edition 0 is not yet published.',
  allow: 'anyone',
  http: { path: '/documents' },
  input: z.object({}),
  async run(context) {
    const documents = await context.db.document.findMany({ orderBy: { precedence: 'asc' } });
    return { items: await Promise.all(documents.map((one) => describeDocument(context, one))) };
  },
});

const allChoices = fromCurrentClauses((clauses) =>
  clauses.map((clause) => ({ value: clause.id, label: clauseName(clause) })),
);

export const choices = query({
  summary: 'Every current clause, as a choice for a form.',
  allow: 'anyone',
  input: z.object({
    q: z.string().max(MAX_QUERY).default('').describe('Only those with these words in their name.'),
  }),
  async run(context, { q }) {
    const [all, isWanted] = [await allChoices(context), namedBy(q)];
    return q ? all.filter(({ label }) => isWanted(label)) : all;
  },
});

export const source = query({
  summary: 'The exact text of an edition, by default the current one.',
  allow: 'anyone',
  http: { path: '/documents/:document/text' },
  input: editionInput,
  async run(context, input) {
    const { edition } = await editionOf(context, input.document, input.edition);
    const text = await context.bodies.public.text(edition.sourceBody);
    if (text.state !== 'shown') throw withdrawn();
    return { edition: edition.number, format: edition.format, text: text.text };
  },
});

export const withdrawn = () =>
  refuse(
    'documents.withdrawn',
    'That edition has been withdrawn.',
    'The reason is given at /withdrawals.',
    { status: 410 },
  );

export const asOf = query({
  summary: 'The number of the edition that was current at a time.',
  allow: 'anyone',
  input: z.object({ document: editionInput.shape.document, at: time }),
  async run(context, { document, at }) {
    const { edition: current } = await editionOf(context, document);
    const edition = await context.db.edition.findFirst({
      where: { documentId: current.documentId, time: { lte: at } },
      orderBy: { number: 'desc' },
    });
    if (edition) return edition.number;
    throw refuse(
      'documents.too-early',
      'No edition had been published here by that date.',
      'Choose a later one.',
      { status: 404 },
    );
  },
});
