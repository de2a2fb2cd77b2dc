import { z } from 'zod';
import { defineKind } from '../log/kind';
import type { Subject } from '../runner/subject';

/** It tells readers that pages may have been wrong, and every instance to drop what it has cached. */
export const tablesRebuilt = defineKind({
  name: 'tables.rebuilt',
  facts: z.object({}),
  project: (db, { index }) => db.head.update({ where: { id: 1 }, data: { hidden: index + 1 } }),
});

export const auditSubject = { kinds: [tablesRebuilt], operations: {} } satisfies Subject;
