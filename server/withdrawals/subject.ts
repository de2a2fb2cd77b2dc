import { z } from 'zod';
import { REVIEWERS } from '@/lib/access/roles';
import type { Category } from '@/lib/redaction/marks';
import { excerpt } from '@/lib/redaction/view';
import { pageOf, paging, prose } from '@/lib/schema';
import type { WithdrawalState, WithdrawalView } from '@/lib/withdrawals/withdrawal';
import { counted } from '@/lib/words';
import { pendingCandidates } from '../review/candidates';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { Subject } from '../runner/subject';
import { listIn } from '../store/lists';
import { findPhrases } from './cut';
import { withdrawalKinds } from './kinds';
import { placesOf } from './places';
import { describeRemoval, pendingBodies, redact, removals } from './removal';
import { open, settle, withdraw, withdrawals } from './withdrawal';

const list = query({
  summary: 'Everything that was taken out of the public record after publication, newest first.',
  allow: 'anyone',
  http: { path: '/withdrawals' },
  input: z.object(paging),
  async run(context, { cursor, limit }) {
    const rows = await context.db.withdrawal.findMany({
      where: { number: { lt: cursor } },
      orderBy: { number: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ number }) => number);
    const [text, placeOf] = await Promise.all([
      context.bodies.public.texts(
        items.flatMap(({ reasonBody, noteBody }) => [reasonBody, noteBody]),
      ),
      placesOf(
        context,
        items.flatMap(({ bodies }) => listIn(bodies)),
      ),
    ]);
    return {
      next,
      items: items.map(({ id, number, time, review, ...row }): WithdrawalView => ({
        ...{ id, number, time, review },
        state: row.state as WithdrawalState,
        texts: listIn(row.bodies)
          .map(placeOf)
          .flatMap((place) => (place.isAnchors ? [] : place.label)),
        reason: text(row.reasonBody),
        category: row.category as Category | null,
        note: text(row.state === 'open' ? null : row.noteBody),
      })),
    };
  },
});

const MOST_HITS = 1000;

/** A successor withdraws what is public. What waits may be a restricted record on its way out. */
const readsPending = ({ self }: Context) => self.under === undefined;

const find = query({
  summary: 'The public and pending texts in which words stand, however they are written there.',
  allow: REVIEWERS,
  input: z.object({ words: prose(100_000) }),
  async run(context, { words }) {
    const pending = readsPending(context) ? await pendingBodies(context) : new Set<string>();
    const hits = await findPhrases(
      context,
      [{ words, category: 'personal' }],
      ({ commitment, audience }) => audience === 'public' || pending.has(commitment),
    );
    const shown = hits.slice(0, MOST_HITS);
    const placeOf = await placesOf(
      context,
      shown.map(({ commitment }) => commitment),
    );
    const items = shown.flatMap(({ commitment, audience, text, spans }) => {
      const { label, isAnchors } = placeOf(commitment);
      const passages = spans.slice(0, 3).map((span) => excerpt(text, span));
      return isAnchors
        ? []
        : { commitment, label, isPublic: audience === 'public', times: spans.length, passages };
    });
    return { words, items, more: hits.length - shown.length };
  },
});

const waiting = query({
  summary: 'The removals that wait for review, with the passages that they change.',
  allow: REVIEWERS,
  input: z.object({}),
  async run(context) {
    const outcomes = await pendingCandidates(context, 'withdrawal');
    const removal = readsPending(context)
      ? await describeRemoval(context)
      : { redactions: [], count: 0, texts: [] };
    return { ...removal, outcomes: outcomes.map(({ target }) => target) };
  },
});

export const withdrawalsSubject = {
  kinds: withdrawalKinds,
  operations: {
    'withdrawals.withdraw': withdraw,
    'withdrawals.open': open,
    'withdrawals.settle': settle,
    'withdrawals.redact': redact,
    'withdrawals.find': find,
    'withdrawals.waiting': waiting,
    'withdrawals.list': list,
  },
  // Removals go first, so that a text restored in the same review takes the reissue that was checked.
  reviewables: [removals, withdrawals],
  async tasks(context) {
    const proposed = (await pendingCandidates(context, 'withdrawal')).map(({ target }) => target);
    const rows = await context.db.withdrawal.findMany({
      where: { state: 'open', id: { notIn: proposed } },
    });
    return rows.map(({ id, number }) => ({
      key: `withdrawal ${id}`,
      label: `Withdrawal ${number} needs an outcome to put to review`,
      path: '/console/withdrawals',
      roles: ['architect' as const],
    }));
  },
  async notices({ db }) {
    const count = await db.withdrawal.count({ where: { state: 'open' } });
    const text = `${counted(count, 'withdrawal')} under review`;
    return count === 0 ? [] : [{ kind: 'withdrawal', text, href: '/withdrawals' }];
  },
} satisfies Subject;
