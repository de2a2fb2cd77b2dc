import { OVERALL } from '@/lib/status/entry';
import { STALE_AFTER } from '@/lib/status/marker';
import { DAY } from '@/lib/time';
import { pendingCandidates } from '../review/candidates';
import { forSteward } from '../review/tasks';
import type { Context } from '../runner/context';
import type { Task } from '../runner/subject';
import { openChallenges, rowsInForce } from './read';

/** Time enough for a review before the marker turns stale. */
const WARNING = 2 * DAY;

export async function statusTasks(context: Context): Promise<Task[]> {
  const [rows, challenges, pending] = await Promise.all([
    rowsInForce(context),
    openChallenges(context),
    pendingCandidates(context, 'status'),
  ]);
  const tasks: Task[] = challenges.map(({ id, statusId }) => ({
    key: `status challenge ${id}`,
    label: 'A challenged status entry is waiting for a vote to settle it',
    path: `/console/status/${statusId}`,
    roles: ['architect', 'member'],
  }));
  for (const { entry, statusId, asOf, overturned } of rows) {
    if (pending.some(({ target }) => target === statusId)) continue;
    const due = asOf + STALE_AFTER;
    const path = `/console/status/${statusId}`;
    if (overturned) {
      tasks.push({
        key: `status overturned ${entry}`,
        label: 'An overturned status entry needs a new draft',
        path,
        ...(await forSteward(context, 'clerk')),
      });
    } else if (statusId === OVERALL && context.reached(due - WARNING)) {
      const label = context.reached(due)
        ? 'The status is stale: renew it'
        : 'The status turns stale soon: renew it';
      tasks.push({
        key: `status ${entry} ${context.reached(due)}`,
        label,
        path,
        due,
        ...(await forSteward(context, 'clerk')),
      });
    }
  }
  return tasks;
}
