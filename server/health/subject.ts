import type { Subject } from '../runner/subject';

export const healthSubject = { operations: {} } satisfies Subject;
