import type { Subject } from '../runner/subject';
import { close, confirmStopped, issue, lease, revoke } from './commands';
import { grantKinds } from './kinds';
import { get, list, mine, models } from './queries';
import * as successors from './successors';
import { continuityNotices, grantTasks } from './tasks';

export const grantsSubject = {
  kinds: grantKinds,
  operations: {
    'grants.issue': issue,
    'grants.lease': lease,
    'grants.revoke': revoke,
    'grants.close': close,
    'grants.confirm-stopped': confirmStopped,
    'grants.list': list,
    'grants.get': get,
    'grants.mine': mine,
    'grants.models': models,
    'successors.name': successors.name,
    'successors.remove': successors.remove,
    'successors.step-in': successors.stepIn,
    'successors.list': successors.list,
  },
  tasks: grantTasks,
  notices: continuityNotices,
} satisfies Subject;
