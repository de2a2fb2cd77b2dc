import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import { counted } from '@/lib/words';
import type { Context } from '../runner/context';
import type { Task } from '../runner/subject';
import { chunks } from '../store/chunks';
import { timesOpened } from './oversight';
import { newestFirst } from './queries';

const LATEST_HOLDS = 500;

/** Participants may be very many, so this looks only at the one who asks, or those who get mail. */
async function decisions({ db, actor }: Context): Promise<Task[]> {
  const mailed = { where: { email: { not: null } }, select: { account: true } };
  const accounts = actor
    ? [actor.id]
    : (await db.credential.findMany(mailed)).map(({ account }) => account);
  const tasks: Task[] = [];
  for (const part of chunks(accounts)) {
    const where = { awaiting: true, owner: { in: part } };
    const rows = await db.session.groupBy({
      by: 'owner',
      where,
      _count: true,
      _max: { entry: true },
    });
    for (const { owner, _count, _max } of rows) {
      tasks.push({
        key: `session-decision ${_max.entry}`,
        label: `Your decision is needed on ${counted(_count, 'session')}`,
        path: '/console/sessions?only=awaiting',
        accounts: [owner],
      });
    }
  }
  return tasks;
}

/** A task that was stopped on safety grounds waits for a person to look, even once it is erased. */
async function holds(context: Context): Promise<Task[]> {
  if (context.actor && !holdsAny(context.actor, AUTHORIZED)) return [];
  const { items } = await newestFirst(context, { held: true }, { limit: LATEST_HOLDS });
  const ids = items.map(({ id }) => id);
  const opened = await timesOpened(context, ids);
  const waiting = ids.filter((id) => !opened.has(id));
  if (waiting.length === 0) return [];
  return [
    {
      key: `session-hold ${waiting[0]}`,
      label: `Review ${counted(waiting.length, 'session')} stopped on safety grounds`,
      path: '/console/sessions/all?only=held',
      roles: AUTHORIZED,
    },
  ];
}

export const sessionTasks = async (context: Context) => [
  ...(await decisions(context)),
  ...(await holds(context)),
];
