import { z } from 'zod';
import { REVIEWERS } from '@/lib/access/roles';
import { ERRATUM_STATES, type ErratumHistory, type ErratumState } from '@/lib/errata/erratum';
import { notFound } from '@/lib/refusal';
import { id, pageOf, paging, revision } from '@/lib/schema';
import { pendingCandidates } from '../review/candidates';
import { handsOf } from '../review/redraft';
import { query } from '../runner/operation';
import { clauseLinks } from '../status/clauses';
import { errataOf, lastDraft, publicErrata } from './read';

export const list = query({
  summary: 'Errata, newest first, with how many there are in each state.',
  allow: 'anyone',
  http: { path: '/errata' },
  input: z.object({ ...paging, state: z.enum(ERRATUM_STATES).optional() }),
  async run(context, { cursor, limit, state }) {
    const errata = await publicErrata(context, { state, number: { lt: cursor } }, limit + 1);
    const groups = await context.db.erratumVersion.groupBy({
      by: 'state',
      where: { current: true },
      _count: true,
    });
    const counts = { all: 0, reported: 0, verified: 0, held: 0, rejected: 0 };
    for (const group of groups) {
      counts[group.state as ErratumState] = group._count;
      counts.all += group._count;
    }
    return { ...pageOf(errata, limit, ({ number }) => number), counts };
  },
});

export const get = query({
  summary: 'One erratum, with every wording that it has had.',
  allow: 'anyone',
  input: z.object({ number: revision }),
  async run(context, { number }): Promise<ErratumHistory> {
    const rows = await context.db.erratumVersion.findMany({
      where: { number },
      orderBy: { entry: 'desc' },
    });
    const hands = await handsOf(
      context,
      rows.map(({ review }) => review),
    );
    const versions = await errataOf(context, context.bodies.public, rows);
    const [current] = versions;
    if (!current) throw notFound('erratum');
    return {
      ...current,
      versions: versions.map((version, at) => ({
        ...version,
        hands: hands(rows[at]?.review ?? null),
      })),
    };
  },
});

export const place = query({
  summary: 'The clause that a report would be about.',
  allow: 'anyone',
  input: z.object({ clause: id.optional() }),
  run: async (context, { clause = null }) => (await clauseLinks(context, [clause]))(clause),
});

export const waiting = query({
  summary: 'The drafts of errata that wait for review.',
  allow: REVIEWERS,
  input: z.object({}),
  async run(context) {
    const candidates = await pendingCandidates(context, 'erratum');
    const rows = await Promise.all(candidates.map(({ target }) => lastDraft(context, target)));
    return errataOf(context, context.bodies.review, rows);
  },
});
