import { z } from 'zod';
import { roleWords } from '@/lib/access/roles';
import { areaOf } from '@/lib/access/scopes';
import { asSchema, type DescribedOperation, type OpenApi, type Parameter } from '@/lib/api/openapi';
import { inputSchema, type Operation } from '../runner/operation';
import { endpointsOf, type Endpoint } from './endpoints';

const PROBLEM = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  rule: z.string().describe('The id of the rule that refused.'),
  reason: z.string(),
  next: z.string().describe('What the caller can do about it.'),
  withheld: z
    .string()
    .optional()
    .describe('What is kept from the caller, when it is for another role.'),
  fields: z.array(z.object({ path: z.string(), message: z.string() })),
});

const header = (name: string, description: string): Parameter => ({
  name,
  in: 'header',
  required: false,
  description,
  schema: { type: 'string' },
});
const IDEMPOTENCY_KEY = header(
  'Idempotency-Key',
  'Sent again with the same key, the command is not done again.',
);
const IF_MATCH = header('If-Match', 'The ETag of what you read, in place of `expects`.');
const RECEIPT = {
  'OnRecord-Entry': {
    description: 'The index of the first entry made.',
    schema: { type: 'integer' },
  },
  'OnRecord-Checkpoint': {
    description: 'A signed checkpoint that covers it, in base64.',
    schema: { type: 'string' },
  },
};

function whoMay({ allow, inPerson, relay, scope }: Operation): string {
  if (allow === 'anyone') return 'For anyone, with no token.';
  const holders = allow === 'signed-in' ? 'For any account.' : `For: ${roleWords(allow)}.`;
  if (inPerson)
    return `${holders} It needs a person who is signed in to the console, so every token is refused.`;
  return `${holders}${relay ? ` Relayed for a model by: ${roleWords(relay)}.` : ''} Scope: ${scope}.`;
}

function describe({ name, operation, path, status }: Endpoint): DescribedOperation {
  const { $schema, properties = {}, required = [], ...whole } = inputSchema(operation);
  const inPath = (field: string) => path.split('/').includes(`:${field}`);
  const isCommand = operation.type === 'command';
  const parameters = Object.entries(properties)
    .filter(([field]) => !isCommand || inPath(field))
    .map(([field, schema]): Parameter => ({
      name: field,
      in: inPath(field) ? 'path' : 'query',
      required: required.includes(field),
      schema: asSchema(schema),
      ...(asSchema(schema).type === 'object' && { style: 'deepObject' }),
    }));
  if (isCommand && !operation.view) parameters.push(IDEMPOTENCY_KEY);
  if (isCommand && 'expects' in properties) parameters.push(IF_MATCH);

  const schema = {
    ...whole,
    properties: Object.fromEntries(Object.entries(properties).filter(([field]) => !inPath(field))),
    required: required.filter((field) => !inPath(field) && field !== 'expects'),
    additionalProperties: false,
  };
  return {
    operationId: name.replace(/[.-](\w)/g, (_, letter: string) => letter.toUpperCase()),
    tags: [areaOf(name)],
    summary: operation.summary,
    description: whoMay(operation),
    security: operation.allow === 'anyone' ? [] : [{ token: [] }],
    parameters,
    ...(isCommand && {
      requestBody: { required: true, content: { 'application/json': { schema } } },
    }),
    responses: {
      [status]: {
        description: 'The result.',
        ...(isCommand && { headers: RECEIPT }),
        content: { 'application/json': { schema: {} } },
      },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

export function openApiOf(
  operations: Record<string, Operation>,
  site: { name: string; url: string },
): OpenApi {
  const paths: OpenApi['paths'] = {};
  for (const endpoint of endpointsOf(operations)) {
    const path = endpoint.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [endpoint.method]: describe(endpoint) };
  }
  const { $schema, ...problem } = z.toJSONSchema(PROBLEM);
  return {
    openapi: '3.1.0',
    info: {
      title: site.name,
      version: '1',
      description:
        'The commands and queries of the console. Times are Unix seconds. A stored text is {state: "shown", text}, or a state that says why it is absent. A list gives {items, next}: send next as cursor for the page after.',
    },
    servers: [{ url: `${site.url}/api/v1` }],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: {
        Refusal: {
          description: 'A refusal (RFC 9457).',
          content: { 'application/problem+json': { schema: problem } },
        },
      },
    },
  };
}
