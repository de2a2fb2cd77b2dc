import type { Subject } from '../runner/subject';
import { contribute, decide, erase, eraseAll } from './commands';
import { exportOwn } from './export';
import { sessionKinds } from './kinds';
import { all, open } from './oversight';
import { get, highlight, list, standing } from './queries';
import { stats } from './stats';
import { link, schema, submit } from './submit';
import { sessionTasks } from './tasks';

export const sessionsSubject = {
  kinds: sessionKinds,
  operations: {
    'sessions.schema': schema,
    'sessions.submit': submit,
    'sessions.link': link,
    'sessions.list': list,
    'sessions.standing': standing,
    'sessions.export': exportOwn,
    'sessions.all': all,
    'sessions.highlight': highlight,
    // After the fixed paths, which /sessions/:id would otherwise take.
    'sessions.get': get,
    'sessions.open': open,
    'sessions.decide': decide,
    'sessions.contribute': contribute,
    'sessions.erase': erase,
    'sessions.erase-all': eraseAll,
    'sessions.stats': stats,
  },
  tasks: sessionTasks,
  // By whether there is a reporter, which is public. Whether there is a session is not.
  navigation: async ({ db }) =>
    (await db.tenure.findFirst({ where: { role: 'reporter' } }))
      ? [{ href: '/stats', label: 'Statistics' }]
      : [],
} satisfies Subject;
