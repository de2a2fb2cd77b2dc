import { z } from 'zod';
import { paging } from '@/lib/schema';
import { MAX_QUERY } from '@/lib/search/search';
import { snippetOf } from '@/lib/search/snippet';
import { query } from '../runner/operation';
import type { Subject } from '../runner/subject';
import { currentIndex } from './current';
import { motionTexts } from './motions';

const search = query({
  summary: 'Searches the current documents, the motions, the errata and the other public pages.',
  allow: 'anyone',
  http: { path: '/search' },
  input: z.object({
    q: z.string().max(MAX_QUERY).default(''),
    cursor: paging.cursor,
    limit: paging.limit.unwrap().default(20),
  }),
  async run(context, { q, cursor = 0, limit }) {
    const { hits, matched, ...found } = (await currentIndex(context)).search(q, cursor, limit);
    const texts = await motionTexts(
      context,
      hits.flatMap(({ group }) => group || []),
    );
    const items = hits.map(({ group, ...hit }) =>
      group ? { ...hit, snippet: snippetOf(texts.get(group) ?? '', matched) } : hit,
    );
    return { ...found, items, next: cursor + limit < found.total ? cursor + limit : null };
  },
});

export const searchSubject = { operations: { 'search.find': search } } satisfies Subject;
