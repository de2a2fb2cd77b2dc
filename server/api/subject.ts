import { z } from 'zod';
import { query } from '../runner/operation';
import type { Subject } from '../runner/subject';
import { settings } from '../settings/settings';
import { attestation } from './attestation';
import { openApiOf } from './openapi';

const describe = query({
  summary: 'This API, as an OpenAPI document.',
  allow: 'anyone',
  input: z.object({}),
  run: async (context) => openApiOf(context.hooks.operations, await settings(context)),
});

export const apiSubject = {
  operations: { 'api.describe': describe, 'api.attestation': attestation },
} satisfies Subject;
