import type { Subject } from '../runner/subject';

export const emergenciesSubject = { operations: {} } satisfies Subject;
