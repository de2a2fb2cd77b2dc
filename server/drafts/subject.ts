import type { Subject } from '../runner/subject';
import { draftKinds } from './kinds';
import { get, start, suggest } from './queries';
import { editions } from './reviewable';
import { save, undo } from './save';
import {
  endException,
  except,
  noChange,
  updateNotices,
  updates,
  updateTasks,
} from './update-pending';

export const draftsSubject = {
  kinds: draftKinds,
  operations: {
    'drafts.save': save,
    'drafts.undo': undo,
    'drafts.except': except,
    'drafts.end-exception': endException,
    'drafts.no-change': noChange,
    'drafts.start': start,
    'drafts.suggest': suggest,
    'drafts.get': get,
    'drafts.updates': updates,
  },
  reviewables: [editions],
  tasks: updateTasks,
  notices: updateNotices,
} satisfies Subject;
