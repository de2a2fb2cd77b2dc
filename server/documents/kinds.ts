import { z } from 'zod';
import { commitment, id } from '@/lib/schema';
import { defineKind } from '../log/kind';
import { chunks } from '../store/chunks';
import { insert } from '../store/insert';

export const format = z.enum(['md', 'mdx']);
const ordinal = z.int().min(1);

export const documentAdded = defineKind({
  name: 'documents.added',
  facts: z.object({ id, number: ordinal }),
  project: (db, { data }) =>
    db.document.create({ data: { ...data, precedence: data.number, edition: 0 } }),
});

export const documentsOrdered = defineKind({
  name: 'documents.ordered',
  facts: z.object({ order: z.array(id) }),
  async project(db, { data }) {
    for (const [at, id] of data.order.entries()) {
      await db.document.update({ where: { id }, data: { precedence: at + 1 } });
    }
  },
});

export const editionPublished = defineKind({
  name: 'documents.published',
  facts: z.object({
    document: id,
    number: ordinal,
    format,
    clauses: z.array(id),
    ratified: z.array(id),
    motions: z.array(id),
    /** Absent if the text was public already, and was imported. */
    review: ordinal.optional(),
  }),
  texts: z.object({ source: commitment, anchors: commitment, summary: commitment.optional() }),
  async project(db, { index, time, data, texts }) {
    const { document: documentId, number } = data;
    await db.document.update({ where: { id: documentId }, data: { edition: number } });
    await db.edition.create({
      data: {
        ...{ entry: index, documentId, number, time, format: data.format, review: data.review },
        sourceBody: texts.source,
        anchorsBody: texts.anchors,
        summaryBody: texts.summary,
        clauses: data.clauses.join(' '),
        ratified: data.ratified.join(' '),
        motions: data.motions.join(' '),
      },
    });

    const known = await db.clause.findMany({ where: { documentId, last: null } });
    const added = new Set(data.clauses);
    const removed = known.filter(({ id }) => !added.delete(id)).map(({ id }) => id);
    for (const part of chunks(removed)) {
      await db.clause.updateMany({ where: { id: { in: part } }, data: { last: number - 1 } });
    }
    await insert(
      db,
      'Clause',
      [...added].map((id) => ({ id, documentId, first: number, last: null })),
    );
  },
});

export const referenceOverridden = defineKind({
  name: 'documents.reference-overridden',
  facts: z.object({
    id,
    document: id,
    clause: id.nullable(),
    occurrence: ordinal,
    target: id.nullable(),
  }),
  texts: z.object({ words: commitment }),
  project: (db, { data: { id, document, clause, occurrence, target }, texts }) =>
    db.referenceOverride.create({
      data: {
        id,
        documentId: document,
        clauseId: clause,
        occurrence,
        targetId: target,
        wordsBody: texts.words,
      },
    }),
});

export const overrideLifted = defineKind({
  name: 'documents.override-lifted',
  facts: z.object({ id }),
  project: (db, { data }) => db.referenceOverride.delete({ where: { id: data.id } }),
});

export const documentKinds = [
  documentAdded,
  documentsOrdered,
  editionPublished,
  referenceOverridden,
  overrideLifted,
];
