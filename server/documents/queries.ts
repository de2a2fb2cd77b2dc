import { z } from 'zod';
import { clauseName, documentName, documentPath } from '@/lib/document/edition';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { Document } from '../store/generated/sqlite/client';
import { currentClauses } from './clauses';
import { findEdition, readEdition } from './editions';

export async function describeDocument(context: Context, { id, number, edition }: Document) {
  const current = await findEdition(context, id);
  const read = current && (await readEdition(context, current));
  const name = documentName(number, read?.parsed.title);
  return { id, number, name, path: documentPath(number), edition, time: current?.time ?? null };
}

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

export const choices = query({
  summary: 'Every current clause, as a choice for a form.',
  allow: 'anyone',
  input: z.object({}),
  async run(context) {
    const clauses = await currentClauses(context);
    return clauses.map((clause) => ({ value: clause.id, label: clauseName(clause) }));
  },
});
