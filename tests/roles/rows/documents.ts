import { ARCHITECT, ARCHITECT_IN_PERSON, CLERKS, EVERYONE } from '../callers';

async function editions({ site }) {
  const { items } = await site.ask('documents.changelog', { limit: 200 });
  return items.map(({ document, number }) => ({ document: document.number, edition: number }));
}
const clauses = async ({ site }) =>
  (await site.store.reader.clause.findMany({ take: 5 })).map(({ id }) => ({ id }));

export const rows = {
  'documents.add': { may: [...ARCHITECT, ...CLERKS] },
  'documents.place': { may: ARCHITECT_IN_PERSON },
  'documents.override': { may: ARCHITECT_IN_PERSON },
  'documents.references': {
    may: [...ARCHITECT, ...CLERKS],
    inputs: async ({ site }) =>
      (await site.store.reader.document.findMany()).map(({ id }) => ({ document: id, limit: 200 })),
  },
  'documents.list': { may: EVERYONE },
  'documents.choices': { may: EVERYONE },
  'documents.changelog': { may: EVERYONE },
  'documents.feed': { may: EVERYONE },
  'documents.page': { may: EVERYONE, inputs: editions },
  'documents.source': { may: EVERYONE, inputs: editions },
  'documents.as-of': { may: EVERYONE, inputs: ({ site }) => [{ at: site.now() }] },
  'documents.compare': {
    may: EVERYONE,
    inputs: async (stage) =>
      (await editions(stage)).map(({ document, edition }) => ({ document, from: 1, to: edition })),
  },
  'clauses.locate': { may: EVERYONE, inputs: clauses },
  'clauses.history': { may: EVERYONE, inputs: clauses },
  'clauses.at-anchor': { may: EVERYONE, inputs: () => [{ anchor: 'article-1' }] },
  'search.find': { may: EVERYONE, inputs: () => [{ q: 'the', limit: 200 }, { q: 'article' }] },
};
