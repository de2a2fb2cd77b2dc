import { z } from 'zod';
import { ROTATION_KIND } from '@/lib/log/rotation';
import { commitment } from '@/lib/schema';
import { defineKind } from '../log/kind';
import type { Subject } from '../runner/subject';

const origin = z.string().regex(/^[^\s+]{1,500}$/);
const verifierKey = z.string().regex(/^[^\s+]{1,500}\+[0-9a-f]{8}\+[\w+/]{44}$/);
const signature = z.string().regex(/^[\w+/]{86}==$/);

export const keyRotated = defineKind({
  name: ROTATION_KIND,
  facts: z.object({
    from: verifierKey,
    to: verifierKey,
    fromSignature: signature,
    toSignature: signature,
  }),
  project: null,
});

/** The first entry under a new origin. It cites the checkpoint that the log no longer extends. */
export const originChanged = defineKind({
  name: 'origin.changed',
  facts: z.object({
    origin,
    size: z.int().min(0),
    root: z.string().regex(/^[\w+/]{43}=$/),
    to: verifierKey,
  }),
  texts: z.object({ checkpoint: commitment }),
  project: null,
});

export const keysSubject = { kinds: [keyRotated, originChanged], operations: {} } satisfies Subject;
