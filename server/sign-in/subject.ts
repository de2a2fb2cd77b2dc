import type { Subject } from '../runner/subject';

export const signInSubject = {
  operations: {},
} satisfies Subject;
