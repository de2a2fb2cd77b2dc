import type { Subject } from '../runner/subject';

export const sessionsSubject = { operations: {} } satisfies Subject;
