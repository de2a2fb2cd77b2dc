import { ARCHITECT, ARCHITECT_IN_PERSON, CLERKS, EVERYONE, REVIEWERS } from '../callers';

export const rows = {
  'register.submit': { may: [...CLERKS, 'reporter'], relay: ARCHITECT },
  'register.draft-status': { may: CLERKS, relay: ARCHITECT },
  'register.set-rule': { may: ARCHITECT_IN_PERSON },
  'register.current': { may: EVERYONE },
  'register.get': { may: EVERYONE, inputs: () => [0, 1, 2].map((number) => ({ number })) },
  'register.list': { may: EVERYONE },
  'register.waiting': { may: REVIEWERS },
  'register.status-proposals': { may: REVIEWERS },
};
