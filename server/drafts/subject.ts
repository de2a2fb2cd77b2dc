import type { Subject } from '../runner/subject';

export const draftsSubject = { operations: {} } satisfies Subject;
