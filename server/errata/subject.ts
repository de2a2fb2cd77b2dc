import type { Subject } from '../runner/subject';

export const errataSubject = { operations: {} } satisfies Subject;
