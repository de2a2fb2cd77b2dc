import { z } from 'zod';
import type { EditionLine } from '@/lib/document/edition';
import { pageOf, paging, revision } from '@/lib/schema';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { Edition } from '../store/generated/sqlite/client';
import { listIn } from '../store/lists';
import { describeDocument, findDocument, publishedDocuments } from './editions';
import { motionLinks } from './motions';

export async function linesOf(
  context: Context,
  editions: Omit<Edition, 'clauses' | 'ratified'>[],
): Promise<EditionLine[]> {
  const wanted = new Set(editions.map(({ documentId }) => documentId));
  const own = (await publishedDocuments(context)).filter(({ id }) => wanted.has(id));
  const [documents, text, sources, motions] = await Promise.all([
    Promise.all(own.map((document) => describeDocument(context, document))),
    context.bodies.public.texts(editions.map(({ summaryBody }) => summaryBody)),
    context.bodies.info(editions.map(({ sourceBody }) => sourceBody)),
    motionLinks(
      context,
      editions.flatMap(({ motions }) => listIn(motions)),
    ),
  ]);
  return editions.flatMap(({ entry, number, time, review, ...edition }) => {
    const document = documents.find(({ id }) => id === edition.documentId);
    if (!document) return [];
    return {
      ...{ entry, document, number, time, review },
      summary: text(edition.summaryBody),
      motions: listIn(edition.motions).flatMap((id) => motions.get(id) ?? []),
      reissued: !!sources.get(edition.sourceBody)?.reissue,
    };
  });
}

export const changelog = query({
  summary: 'Editions, newest first, each with its date, its summary and the motions behind it.',
  allow: 'anyone',
  http: { path: '/changelog' },
  input: z.object({ document: revision.optional(), ...paging }),
  async run(context, { document, cursor, limit }) {
    const only = document === undefined ? null : await findDocument(context, { number: document });
    const rows = await context.db.edition.findMany({
      where: { documentId: only?.id, entry: { lt: cursor } },
      omit: { clauses: true, ratified: true },
      orderBy: { entry: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ entry }) => entry);
    return { items: await linesOf(context, items), next };
  },
});
