import type { Subject } from '../runner/subject';
import { create, extend, mark, protect, view } from './commands';
import { restrictedNotices, restrictedTasks } from './deadlines';
import { restrictedKinds } from './kinds';
import { get, list, releaseWaiting, viewsOf } from './queries';
import { release, releases } from './release';

export const restrictedSubject = {
  kinds: restrictedKinds,
  operations: {
    'restricted.create': create,
    'restricted.view': view,
    'restricted.mark': mark,
    'restricted.extend': extend,
    'restricted.protect': protect,
    'restricted.release': release,
    'restricted.list': list,
    'restricted.get': get,
    'restricted.release-waiting': releaseWaiting,
    'restricted.views': viewsOf,
  },
  reviewables: [releases],
  tasks: restrictedTasks,
  notices: restrictedNotices,
  navigation: async ({ db }) =>
    (await db.restrictedRecord.findFirst()) ? [{ href: '/restricted', label: 'Restricted' }] : [],
} satisfies Subject;
