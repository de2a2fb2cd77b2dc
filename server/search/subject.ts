import type { Subject } from '../runner/subject';

export const searchSubject = { operations: {} } satisfies Subject;
