import type { Subject } from '../runner/subject';

export const withdrawalsSubject = { operations: {} } satisfies Subject;
