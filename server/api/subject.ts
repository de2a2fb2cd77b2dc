import { z } from 'zod';
import { query } from '../runner/operation';
import type { Subject } from '../runner/subject';
import { settings } from '../settings/settings';
import { attestation } from './attestation';
import { contents, read } from './law';
import { ownRecord } from './own-record';
import { openApiOf } from './openapi';

const describe = query({
  summary: 'This API, as an OpenAPI document.',
  allow: 'anyone',
  input: z.object({}),
  run: async (context) => openApiOf(context.hooks.operations, await settings(context)),
});

export const apiSubject = {
  operations: {
    'api.describe': describe,
    'api.attestation': attestation,
    'law.contents': contents,
    'law.read': read,
    'motions.own-record': ownRecord,
  },
} satisfies Subject;
