// Who is told: the marker for every reader, and tasks, which are also mailed, for those who must act.
import { AUTHORIZED } from '@/lib/access/roles';
import { ALERT_MINUTES, emergencyName, reviewDue } from '@/lib/emergencies/rules';
import type { MarkerNotice } from '@/lib/status/marker';
import type { Context } from '../runner/context';
import type { Task } from '../runner/subject';
import type { Emergency } from '../store/generated/sqlite/client';
import { isAlerting, standingCalls, stateNow, unclosed } from './standing';

export async function emergencyNotices(context: Context): Promise<MarkerNotice[]> {
  return (await unclosed(context)).flatMap((emergency) => {
    const { kind, number } = emergency;
    const [state, href] = [stateNow(context, emergency), `/emergencies/${number}`];
    if (state === 'in-force') return { kind, href, text: `${kind} in force` };
    if (state !== 'review-overdue') return [];
    return { kind: 'emergency-review-overdue', href, text: `review of ${kind} ${number} overdue` };
  });
}

function taskFor(context: Context, emergency: Emergency): Pick<Task, 'label' | 'due'> {
  const { endsAt, declaredAt, reviewedAt } = emergency;
  const [name, state] = [emergencyName(emergency), stateNow(context, emergency)];
  if (isAlerting(emergency)) {
    // Each alert is a task of its own, and so is mailed once.
    const alert = 1 + Math.floor((context.now - declaredAt) / (ALERT_MINUTES * 60));
    const label = `${name} has been declared, and no person has answered (alert ${alert})`;
    return { label, due: declaredAt - 1 };
  }
  if (endsAt === null) return { label: `${name} holds until an authorized person lifts it` };
  if (state === 'in-force')
    return { label: `${name} is in force, and runs out unless a person extends it`, due: endsAt };
  const owed = reviewedAt === null ? 'its review' : 'the publication of its incident report';
  const when = state === 'review-overdue' ? 'overdue' : 'due';
  return { label: `${name} is over, and ${owed} is ${when}`, due: reviewDue(endsAt) };
}

export async function emergencyTasks(context: Context): Promise<Task[]> {
  const [emergencies, { calls }] = await Promise.all([unclosed(context), standingCalls(context)]);
  const tasks = emergencies.map((emergency): Task => {
    const task = taskFor(context, emergency);
    return {
      ...task,
      key: `emergency ${emergency.id} ${task.due} ${task.label}`,
      path: `/console/emergencies/${emergency.number}`,
      roles: AUTHORIZED,
    };
  });
  const [first] = calls;
  if (!first) return tasks;
  const called: Task = {
    key: `lockdown call ${first.id}`,
    label: 'A member calls for a lockdown',
    path: '/console/emergencies',
    roles: ['member', ...AUTHORIZED],
    except: calls.map(({ actor }) => actor),
  };
  return [...tasks, called];
}
