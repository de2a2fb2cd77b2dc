import type { Subject } from '../runner/subject';
import { add, place } from './commands';
import { documentKinds } from './kinds';
import { choices, list } from './queries';

export const documentsSubject = {
  kinds: documentKinds,
  operations: {
    'documents.add': add,
    'documents.place': place,
    'documents.list': list,
    'documents.choices': choices,
  },
} satisfies Subject;
