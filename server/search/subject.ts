import { z } from 'zod';
import { paging } from '@/lib/schema';
import { MAX_QUERY } from '@/lib/search/search';
import { query } from '../runner/operation';
import type { Subject } from '../runner/subject';
import { currentIndex } from './current';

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
    const { hits, ...found } = (await currentIndex(context)).search(q, cursor, limit);
    return { ...found, items: hits, next: cursor + limit < found.total ? cursor + limit : null };
  },
});

export const searchSubject = { operations: { 'search.find': search } } satisfies Subject;
