import type { Subject } from '../runner/subject';

export const petitionsSubject = { operations: {} } satisfies Subject;
