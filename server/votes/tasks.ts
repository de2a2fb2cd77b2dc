import { DAY } from '@/lib/time';
import { absentees } from '@/lib/votes/absence';
import type { Motion } from '@/lib/votes/motion-view';
import { nextStep } from '@/lib/votes/turns';
import { numberedName } from '@/lib/votes/words';
import type { Context } from '../runner/context';
import type { Task } from '../runner/subject';
import { loadMotions } from './load';
import { UNDER_WAY } from './queries';
import { consolePath } from './texts';

/** How long a returning member is reminded of what they missed. They may reopen it at any time. */
const REMINDER = 30 * DAY;

const accountsOf = ({ roster }: Motion, members: string[]) => {
  const wanted = new Set(members);
  return roster.flatMap(({ id, account }) => (wanted.has(id) && account ? account : []));
};

function tasksOf(motion: Motion, models: Set<string>): Task[] {
  const { step, members } = nextStep(motion);
  const name = numberedName(motion);
  const at = {
    key: `motion ${motion.id} ${motion.rounds.length} ${step}`,
    path: consolePath(motion.id),
  };
  if (step === 'decide')
    return [{ ...at, label: `${name} is waiting for your decision`, roles: ['architect'] }];
  if (step === 'next-round') {
    return [
      {
        ...at,
        label: `${name} is ready for its next round`,
        roles: ['architect'],
        accounts: motion.proposer ? [motion.proposer.id] : [],
      },
    ];
  }
  const accounts = accountsOf(motion, members);
  const wanted = step === 'argue' ? 'argument against it' : 'ballot';
  const relay: Task = {
    ...at,
    key: `${at.key} relay`,
    label: `${name} is waiting for a model’s ${wanted}`,
    roles: ['architect'],
  };
  return [
    { ...at, label: `${name} is waiting for your ${wanted}`, accounts },
    ...(accounts.some((id) => models.has(id)) ? [relay] : []),
  ];
}

export async function motionTasks(context: Context): Promise<Task[]> {
  const { db, now } = context;
  const [underWay, missed, models] = await Promise.all([
    loadMotions(context, UNDER_WAY),
    loadMotions(
      context,
      {
        origin: 'held',
        decidedAt: { gt: now - REMINDER },
        rounds: { some: { absent: { not: '' } } },
      },
      { orderBy: [{ decidedAt: 'asc' }, { serial: 'asc' }] },
    ),
    db.account.findMany({ where: { nature: 'model' } }),
  ]);
  const modelIds = new Set(models.map(({ id }) => id));
  return [
    ...underWay.flatMap((motion) => tasksOf(motion, modelIds)),
    ...missed.map((motion) => ({
      key: `motion ${motion.id} missed`,
      path: consolePath(motion.id),
      label: `${numberedName(motion)} was decided in your absence, and you may reopen it`,
      accounts: accountsOf(motion, absentees(motion)),
    })),
  ];
}
