import { lateAt } from '@/lib/petitions/petition';
import type { MarkerNotice } from '@/lib/status/marker';
import { counted } from '@/lib/words';
import type { Context } from '../runner/context';
import type { Subject, Task } from '../runner/subject';
import { answer, make, petitionWords } from './commands';
import { petitionKinds } from './kinds';
import { findablePetitions, get, list } from './queries';

/** So that a flood of petitions is not a flood of mail. The next appears as one is answered. */
const MOST_TASKS = 20;

async function tasks({ db }: Context): Promise<Task[]> {
  const waiting = await db.petition.findMany({
    where: { answeredAt: null },
    orderBy: { number: 'asc' },
    take: MOST_TASKS,
  });
  return waiting.map(({ id, number, time }) => ({
    key: `petition ${id}`,
    label: `Petition ${number} is waiting for an answer`,
    path: `/console/petitions/${number}`,
    roles: ['architect'],
    due: lateAt(time),
  }));
}

/** Neither the architect nor a steward can sit on a petition unseen. */
async function notices(context: Context): Promise<MarkerNotice[]> {
  const rows = await context.db.petition.findMany({
    where: { OR: [{ answeredAt: null }, { heldSince: { not: null } }] },
    select: { time: true, answeredAt: true, heldSince: true },
  });
  const isLate = (since: number | null) => since !== null && context.reached(lateAt(since));
  const late = {
    unanswered: rows.filter(({ time, answeredAt }) => answeredAt === null && isLate(time)),
    unpublished: rows.filter(({ heldSince }) => isLate(heldSince)),
  };
  return Object.entries(late)
    .filter(([, some]) => some.length > 0)
    .map(([how, some]) => ({
      kind: `petition-${how}`,
      text: `${counted(some.length, 'petition')} ${how}`,
      href: '/petitions',
    }));
}

export const petitionsSubject = {
  kinds: petitionKinds,
  operations: {
    'petitions.make': make,
    'petitions.answer': answer,
    'petitions.list': list,
    'petitions.get': get,
  },
  reviewables: [petitionWords],
  tasks,
  notices,
  findable: findablePetitions,
  navigation: async ({ db }) =>
    (await db.petition.findFirst()) ? [{ href: '/petitions', label: 'Petitions' }] : [],
} satisfies Subject;
