import { base64 } from '@scure/base';
import { z } from 'zod';
import { id, paging } from '@/lib/schema';
import { accountSet } from '../accounts/kinds';
import { inclusionProver } from '../log/tiles';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { chunks } from '../store/chunks';
import { openingsOf, ownSession } from './describe';
import { newestFirst } from './queries';

/** The entries about the participant that are about no one session. */
async function accountEntries({ db, bodies, self }: Context): Promise<number[]> {
  const rows = [
    ...(await bodies.ownSalted({ kind: accountSet.name })),
    ...(await db.contributionChoice.findMany({ where: { account: self.id } })),
  ];
  return rows.map(({ entry }) => entry);
}

/** Entries with the caller's bodies in them, each proved against one signed checkpoint. */
async function proved({ db, bodies }: Context, indexes: number[]) {
  // Read after the indexes were, so it covers them all.
  const { size, checkpoint } = await db.head.findUniqueOrThrow({ where: { id: 1 } });
  const prove = inclusionProver(db, size);
  const entries = [];
  for (const part of chunks([...new Set(indexes)].sort((a, b) => a - b))) {
    const own = await bodies.ownSalted({ entry: { in: part } });
    const where = { index: { in: part } };
    for (const { index, bytes } of await db.entry.findMany({ where, orderBy: { index: 'asc' } })) {
      entries.push({
        index,
        entry: Buffer.from(bytes).toString(),
        proof: (await prove(index)).map((hash) => base64.encode(hash)),
        bodies: own
          .filter(({ entry }) => entry === index)
          .map(({ name, commitment, salt, text }) => ({ name, commitment, salt, text })),
      });
    }
  }
  return { checkpoint, entries };
}

export const exportOwn = query({
  summary: 'The caller’s own sessions as the log holds them, with salts and proofs of inclusion.',
  allow: ['participant'],
  http: { path: '/sessions/export' },
  input: z.object({
    session: id.optional().describe('Only this one.'),
    cursor: paging.cursor,
    limit: z.int().min(1).max(50).default(20),
  }),
  async run(context, { session, ...page }) {
    const { items, next } = session
      ? { items: [await ownSession(context, session)], next: null }
      : await newestFirst(context, { owner: context.self.id }, page);
    const sessions = await Promise.all(
      items.map(async ({ id, entry, decidedEntry, erasedEntry }) => ({
        id,
        entries: [entry, decidedEntry, erasedEntry].filter((index) => index !== null),
        openings: await openingsOf(context, id),
      })),
    );
    const others = session || page.cursor !== undefined ? [] : await accountEntries(context);
    const indexes = [...others, ...sessions.flatMap(({ entries }) => entries)];
    return { sessions, ...(await proved(context, indexes)), next };
  },
});
