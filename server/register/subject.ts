import type { Subject } from '../runner/subject';
import { resultDrafted, resultPublished, ruleSet } from './kinds';
import { ruleOf, setRule } from './one-built';
import { current, get, list, waiting } from './queries';
import { registerReviews, submit } from './results';
import { draftStatus, statusProposals } from './status';

export const registerSubject = {
  kinds: [resultDrafted, resultPublished, ruleSet],
  operations: {
    'register.submit': submit,
    'register.draft-status': draftStatus,
    'register.set-rule': setRule,
    'register.current': current,
    'register.get': get,
    'register.list': list,
    'register.waiting': waiting,
    'register.status-proposals': statusProposals,
  },
  reviewables: [registerReviews],
  async navigation(context) {
    const used =
      (await context.db.registerResult.count({ where: { number: 1 } })) > 0 ||
      (await ruleOf(context)).required;
    return used ? [{ href: '/register', label: 'Register' }] : [];
  },
} satisfies Subject;
