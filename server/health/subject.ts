import type { Context } from '../runner/context';
import type { Subject, Task } from '../runner/subject';
import { close, open, score, setWeights } from './commands';
import { healthKinds } from './kinds';
import { openRound, rounds, weights } from './queries';

async function tasks(context: Context): Promise<Task[]> {
  const round = await openRound(context);
  const accounts = round?.scores
    .filter(({ scoresBody }) => !scoresBody)
    .map(({ accountId }) => accountId);
  if (!round || !accounts) return [];
  const { number } = round;
  const path = '/console/health';
  const models = await context.db.account.findMany({
    where: { nature: 'model' },
    select: { id: true },
  });
  const own = {
    key: `health ${number}`,
    label: `Give your scores in round ${number} of the Member Health Index`,
    path,
    accounts,
  };
  if (!models.some(({ id }) => accounts.includes(id))) return [own];
  const label = `Relay the models' scores in round ${number} of the Member Health Index`;
  return [own, { key: `health ${number} relay`, label, path, roles: ['architect'] }];
}

export const healthSubject = {
  kinds: healthKinds,
  operations: {
    'health.set-weights': setWeights,
    'health.open': open,
    'health.score': score,
    'health.close': close,
    'health.weights': weights,
    'health.rounds': rounds,
  },
  tasks,
} satisfies Subject;
