import type { Subject } from '../runner/subject';

export const challengesSubject = { operations: {} } satisfies Subject;
