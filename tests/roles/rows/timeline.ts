import { EVERYONE } from '../callers';

const WITHHOLDING = ['private', 'view', 'ballot.cast', 'draft.saved', 'restricted.created'];

/** The latest entry of each kind that keeps something back. The crawl reads all the others. */
async function withholding({ site }) {
  const where = { kind: { in: WITHHOLDING } };
  const kinds = await site.store.reader.entry.groupBy({ by: 'kind', where, _max: { index: true } });
  return kinds.map(({ _max }) => _max);
}

export const rows = {
  'log.timeline': { may: EVERYONE, inputs: () => [{}, { topic: 'unseen' }] },
  'log.entry': { may: EVERYONE, inputs: withholding },
  'log.proof': { may: EVERYONE, inputs: withholding },
  'log.pointers': { may: EVERYONE },
};
