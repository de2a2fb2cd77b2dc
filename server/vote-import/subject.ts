import type { Subject } from '../runner/subject';

export const voteImportSubject = { operations: {} } satisfies Subject;
