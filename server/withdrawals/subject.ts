import { z } from 'zod';
import { REVIEWERS } from '@/lib/access/roles';
import type { Category } from '@/lib/redaction/marks';
import { pageOf, paging } from '@/lib/schema';
import type { WithdrawalState, WithdrawalView } from '@/lib/withdrawals/withdrawal';
import { counted } from '@/lib/words';
import { pendingCandidates } from '../review/candidates';
import { query } from '../runner/operation';
import type { Subject } from '../runner/subject';
import { listIn } from '../store/lists';
import { find, readsPending } from './find';
import { withdrawalKinds } from './kinds';
import { placesOf } from './places';
import { describeRemoval, redact, removals } from './removal';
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
