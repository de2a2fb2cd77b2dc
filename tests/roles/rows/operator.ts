import { ARCHITECT, ARCHITECT_IN_PERSON } from '../callers';

export const rows = {
  'backup.record': { may: ['host'] },
  'mirror.get': { may: [...ARCHITECT, 'host'] },
  'mirror.place': { may: [...ARCHITECT_IN_PERSON, 'host'] },
  'mirror.record': { may: [...ARCHITECT_IN_PERSON, 'host'] },
  'mirror.forget': { may: ARCHITECT_IN_PERSON },
};
