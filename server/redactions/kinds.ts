import { z } from 'zod';
import { CATEGORIES } from '@/lib/redaction/marks';
import { commitment, id } from '@/lib/schema';
import { defineKind } from '../log/kind';
import { chunks } from '../store/chunks';
import type { Prisma } from '../store/generated/sqlite/client';
import type { Writer } from '../store/types';

export async function updateRedactions(
  db: Writer,
  ids: string[],
  data: Prisma.RedactionUpdateManyMutationInput,
) {
  for (const part of chunks(ids)) {
    await db.redaction.updateMany({ where: { id: { in: part } }, data });
  }
}

export const redactionMade = defineKind({
  name: 'redaction.made',
  facts: z.object({ id, category: z.enum(CATEGORIES) }),
  /** The reason is absent where a mark of an imported text was carried over. */
  texts: z.object({ original: commitment, reason: commitment.optional() }),
  project: (db, { index: entry, time, actor: supplier, data, texts }) =>
    db.redaction.create({
      data: {
        ...{ ...data, entry, time, supplier, state: 'proposed', erased: false },
        originalBody: texts.original,
        reasonBody: texts.reason,
      },
    }),
});

const several = z.object({ redactions: z.array(id) });

export const redactionsApproved = defineKind({
  name: 'redaction.approved',
  facts: several,
  project: (db, { data }) => updateRedactions(db, data.redactions, { state: 'approved' }),
});

export const redactionsPublished = defineKind({
  name: 'redaction.published',
  facts: several,
  project: (db, { data }) => updateRedactions(db, data.redactions, { state: 'published' }),
});

export const originalErased = defineKind({
  name: 'redaction.erased',
  facts: z.object({ id }),
  project: (db, { data }) => updateRedactions(db, [data.id], { erased: true }),
});

export const redactionKinds = [
  redactionMade,
  redactionsApproved,
  redactionsPublished,
  originalErased,
];
