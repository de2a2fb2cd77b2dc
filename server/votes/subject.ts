import type { Subject } from '../runner/subject';

export const votesSubject = { operations: {} } satisfies Subject;
