import { counted } from '@/lib/words';
import { holdersOf } from '../accounts/actor';
import type { Context } from '../runner/context';
import type { Task } from '../runner/subject';
import { barsOn, pendingCandidates } from './candidates';
import { openReview } from './commands';

const path = '/console/review';

/** A steward's task also goes to the architect where they would relay it, or must fill the role. */
export async function forSteward(context: Context, role: 'clerk' | 'verifier', except?: string) {
  const holders = (await holdersOf(context, role)).filter(({ id }) => id !== except);
  const relayed = holders.length === 0 || holders.some(({ nature }) => nature === 'model');
  return { accounts: holders.map(({ id }) => id), roles: relayed ? ['architect' as const] : [] };
}

export async function reviewTasks(context: Context): Promise<Task[]> {
  const { db } = context;
  const review = await openReview(context);
  const key = `review ${review?.revision}`;
  const name = `Review ${review?.number}`;
  const pending = await pendingCandidates(context);
  const bars = await barsOn(context, pending);
  const free = pending.filter(({ id }) => !bars.has(id));
  const isStuck = pending.some(({ id, review }) => review !== null && bars.has(id));
  if (isStuck && free.length > 0 && (review?.state === 'checking' || review?.state === 'passed')) {
    const label = `${name} must be submitted again without what is held back`;
    return [{ key: `${key} held`, path, label, ...(await forSteward(context, 'clerk')) }];
  }
  if (review?.state === 'checking') {
    return [
      {
        key,
        path,
        label: `${name} is waiting to be checked`,
        ...(await forSteward(context, 'verifier', review.clerk)),
      },
    ];
  }
  if (review?.state === 'passed') {
    if (isStuck) return [];
    return [{ key, path, label: `${name} is waiting for approval`, roles: ['architect'] }];
  }
  if (review && (await db.finding.count({ where: { number: review.number, state: 'disputed' } }))) {
    return [
      { key, path, label: `${name} has a disputed finding to rule on`, roles: ['architect'] },
    ];
  }
  if (free.length === 0) return [];
  const label = review
    ? `${name} is back with the clerk`
    : `${counted(free.length, 'item is', 'items are')} waiting to be submitted for review`;
  return [
    {
      key: review ? key : `pending ${free[0]?.entry}`,
      path,
      label,
      ...(await forSteward(context, 'clerk')),
    },
  ];
}
