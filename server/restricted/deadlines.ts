import type { MarkerNotice } from '@/lib/status/marker';
import { DAY } from '@/lib/time';
import { counted } from '@/lib/words';
import type { Context } from '../runner/context';
import type { Task } from '../runner/subject';
import { stateOf } from './queries';

const WARNING = 14 * DAY;

export async function restrictedTasks(context: Context): Promise<Task[]> {
  const soon = { dueAt: { lt: context.now + WARNING } };
  const mended = { dueAt: { not: null }, resolvedAt: { not: null }, fixedAt: { not: null } };
  const records = await context.db.restrictedRecord.findMany({
    where: { OR: [soon, mended] },
    orderBy: { dueAt: 'asc' },
  });
  return records.flatMap((record) => {
    const state = stateOf(context, record);
    const due = record.dueAt ?? Infinity;
    if (state === 'restricted' && due >= context.now + WARNING) return [];
    const act = record.resolvedAt === null ? 'review' : 'release';
    const when =
      state === 'restricted' ? 'falls due soon' : state === 'release-due' ? 'is due' : 'is overdue';
    return {
      key: `restricted ${record.id} ${state} ${due}`,
      label: `The ${act} of restricted record ${record.number} ${when}`,
      path: `/console/restricted/${record.number}`,
      roles: ['architect' as const],
      due,
    };
  });
}

export async function restrictedNotices(context: Context): Promise<MarkerNotice[]> {
  const { db, now } = context;
  const next = await db.restrictedRecord.aggregate({
    where: { dueAt: { gte: now } },
    _min: { dueAt: true },
  });
  if (next._min.dueAt !== null) context.reached(next._min.dueAt + 1);
  const overdue = await db.restrictedRecord.count({ where: { dueAt: { lt: now } } });
  if (overdue === 0) return [];
  return [
    {
      kind: 'release-overdue',
      text: `${counted(overdue, 'restricted record')} overdue`,
      href: '/restricted',
    },
  ];
}
