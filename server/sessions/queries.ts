// What a participant can read.
import { z } from 'zod';
import { AUTHORIZED } from '@/lib/access/roles';
import { textOr } from '@/lib/bodies/text';
import { id, pageOf, paging, type Page } from '@/lib/schema';
import { MAX_QUERY } from '@/lib/search/search';
import type { Snippet } from '@/lib/search/snippet';
import { queryTerms } from '@/lib/search/tokens';
import { MOST_COLOURED } from '@/lib/sessions/listings';
import { MOST_FILES, MOST_SOLUTIONS } from '@/lib/sessions/record';
import { findIn } from '@/lib/sessions/search';
import type { SessionSummary } from '@/lib/sessions/view';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { Prisma, Session } from '../store/generated/sqlite/client';
import { bodiesOf, ownSession, recordIn, summaryOf, viewOf } from './describe';
import { contributors } from './kinds';

type Where = Prisma.SessionWhereInput;
type Found = Page<Session & { snippet?: Snippet }>;

/** How much one search reads before it hands back a cursor for the older sessions. */
const SEARCH = { characters: 16_000_000, sessions: 1000, atOnce: 50 };

export async function newestFirst(
  { db }: Context,
  where: Where,
  { cursor, limit }: { cursor?: number; limit: number },
): Promise<Page<Session>> {
  const rows = await db.session.findMany({
    where: { ...where, entry: { lt: cursor } },
    orderBy: { entry: 'desc' },
    take: limit + 1,
  });
  return pageOf(rows, limit, ({ entry }) => entry);
}

async function search(
  context: Context,
  where: Where,
  terms: string[],
  { cursor, limit }: { cursor?: number; limit: number },
): Promise<Found> {
  const items: Found['items'] = [];
  const read = { characters: 0, sessions: 0 };
  for (;;) {
    const page = await newestFirst(context, where, { cursor, limit: SEARCH.atOnce });
    const text = await context.bodies.own.texts(
      page.items.flatMap(({ recordBody, reasonBody }) => [recordBody, reasonBody]),
    );
    for (const session of page.items) {
      const record = recordIn(text(session.recordBody));
      const snippet = record && findIn(record, terms, textOr(text(session.reasonBody), ''));
      if (snippet) items.push({ ...session, snippet });
      read.characters += textOr(text(session.recordBody), '').length;
      read.sessions += 1;
    }
    if (items.length > limit) return pageOf(items, limit, ({ entry }) => entry);
    const enough = read.characters >= SEARCH.characters || read.sessions >= SEARCH.sessions;
    if (page.next === null || enough) return { items, next: page.next };
    cursor = page.next;
  }
}

const SHOWN = { awaiting: { awaiting: true }, held: { held: true } } satisfies Record<
  string,
  Where
>;

export const list = query({
  summary: 'The caller’s own sessions, newest first. With `q`, those that hold all of its words.',
  allow: ['participant'],
  http: { path: '/sessions' },
  input: z.object({
    ...paging,
    q: z.string().max(MAX_QUERY).default(''),
    only: z.enum(['awaiting', 'held']).optional(),
  }),
  async run(context, { q, only, ...page }): Promise<Page<SessionSummary>> {
    const where = { owner: context.self.id, ...(only && SHOWN[only]) };
    const terms = queryTerms(q);
    const { items, next }: Found = await (terms.length > 0
      ? search(context, { ...where, erasedAt: null }, terms, page)
      : newestFirst(context, where, page));
    const text = await context.bodies.own.texts(items.map(({ titleBody }) => titleBody));
    return { items: items.map((row) => ({ ...summaryOf(row, text), snippet: row.snippet })), next };
  },
});

export const get = query({
  summary: 'One of the caller’s own sessions, in full, with its verdict counted again.',
  allow: ['participant'],
  http: { path: '/sessions/:id' },
  input: z.object({ id }),
  async run(context, { id }) {
    const session = await ownSession(context, id);
    return viewOf(context, session, await context.bodies.own.texts(bodiesOf(session)));
  },
});

export const standing = query({
  summary: 'How many sessions the caller has, and whether they contribute to the statistics.',
  allow: ['participant'],
  http: { path: '/sessions/standing' },
  input: z.object({}),
  async run({ db, self: { id: owner } }) {
    return {
      sessions: await db.session.count({ where: { owner, erasedAt: null } }),
      contributing: (await contributors(db, [owner])).has(owner),
    };
  },
});

/** It reads nothing, so it serves an owner's page and a logged view alike, outside the write lock. */
export const highlight = query({
  summary: 'Colours code that the caller has been shown.',
  allow: ['participant', ...AUTHORIZED],
  input: z.object({
    listings: z
      .array(z.object({ language: z.string(), content: z.string() }))
      .max(MOST_SOLUTIONS * MOST_FILES)
      .refine(
        (all) => all.reduce((sum, { content }) => sum + content.length, 0) <= MOST_COLOURED,
        `Send at most ${MOST_COLOURED} characters.`,
      ),
  }),
  run: ({ budget }, { listings }) =>
    listings.length > 0 ? budget.inWorker('highlightListings', listings) : [],
});
