import type { Subject } from '../runner/subject';

export const documentsSubject = { operations: {} } satisfies Subject;
