import { z } from 'zod';
import { defineKind } from '../log/kind';
import { command } from '../runner/operation';
import type { Subject } from '../runner/subject';

const taken = z.object({ encrypted: z.boolean() });

export const backupTaken = defineKind({ name: 'backup.taken', facts: taken, project: null });

const record = command({
  summary: 'Records that a copy of the whole site, restricted records included, is being taken.',
  does: 'record',
  allow: [],
  host: true,
  input: taken,
  run: (act, facts) => ({ entry: act.append(backupTaken, facts, {}).index }),
});

export const backupSubject = {
  kinds: [backupTaken],
  operations: { 'backup.record': record },
} satisfies Subject;
