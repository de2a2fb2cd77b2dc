import type { Subject } from '../runner/subject';
import { approve, check, decline, discard, dispute, rule, submit } from './commands';
import { reviewKinds } from './kinds';
import { desk, get, past, record } from './queries';
import { reviewTasks } from './tasks';

export const reviewSubject = {
  kinds: reviewKinds,
  operations: {
    'review.submit': submit,
    'review.check': check,
    'review.dispute': dispute,
    'review.rule': rule,
    'review.decline': decline,
    'review.approve': approve,
    'review.discard': discard,
    'review.desk': desk,
    'review.past': past,
    'review.get': get,
    'review.record': record,
  },
  tasks: reviewTasks,
} satisfies Subject;
