import type { Subject } from '../runner/subject';

export const voteReportsSubject = { operations: {} } satisfies Subject;
