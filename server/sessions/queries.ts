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
import { rowsWith } from '../store/select';
import { bodiesOf, ownSession, summaryOf, viewOf } from './describe';
import { contributors } from './kinds';

type Where = Prisma.SessionWhereInput;
type Found = Page<Session & { snippet?: Snippet }>;

/** How much one search reads before it hands back a cursor for the older sessions. */
const SEARCH = { characters: 16_000_000, sessions: 1000, atOnce: 100 };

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

async function scan(
  context: Context,
  where: Where,
  terms: string[],
  { cursor, limit }: { cursor?: number; limit: number },
) {
  const found: { entry: number; snippet: Snippet }[] = [];
  const read = { characters: 0, sessions: 0 };
  for (;;) {
    const rows = await context.db.session.findMany({
      where: { ...where, entry: { lt: cursor } },
      select: { entry: true, recordBody: true, reasonBody: true },
      orderBy: { entry: 'desc' },
      take: SEARCH.atOnce + 1,
    });
    const page = pageOf(rows, SEARCH.atOnce, ({ entry }) => entry);
    const text = await context.bodies.own.texts(
      page.items.flatMap(({ recordBody, reasonBody }) => [recordBody, reasonBody]),
    );
    for (const { entry, recordBody, reasonBody } of page.items) {
      const json = textOr(text(recordBody), '');
      const snippet = json && findIn(json, terms, textOr(text(reasonBody), ''));
      if (snippet && found.push({ entry, snippet }) > limit)
        return pageOf(found, limit, (one) => one.entry);
      read.characters += json.length;
      read.sessions += 1;
    }
    const enough = read.characters >= SEARCH.characters || read.sessions >= SEARCH.sessions;
    if (page.next === null || enough) return { items: found, next: page.next };
    cursor = page.next;
  }
}

async function search(...asked: Parameters<typeof scan>): Promise<Found> {
  const { items, next } = await scan(...asked);
  const snippets = new Map(items.map(({ entry, snippet }) => [entry, snippet]));
  const rows = await rowsWith(asked[0].db, 'Session', 'entry', snippets.keys(), {
    orderBy: 'entry',
  });
  return {
    items: rows.reverse().map((row) => ({ ...row, snippet: snippets.get(row.entry) })),
    next,
  };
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
