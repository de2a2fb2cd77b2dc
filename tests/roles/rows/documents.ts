import { ARCHITECT, ARCHITECT_IN_PERSON, CLERKS, EVERYONE } from '../callers';

export const rows = {
  'documents.add': { may: [...ARCHITECT, ...CLERKS] },
  'documents.place': { may: ARCHITECT_IN_PERSON },
  'documents.list': { may: EVERYONE },
  'documents.choices': { may: EVERYONE },
};
