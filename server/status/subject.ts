import type { Subject } from '../runner/subject';

export const statusSubject = { operations: {} } satisfies Subject;
