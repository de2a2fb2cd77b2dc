import { Hono, type Context } from 'hono';
import { CLIENT_HEADER } from '@/lib/http';
import { notFound, refusalOf } from '@/lib/refusal';
import { json } from '../http/json';
import type { Repeated } from '../runner/idempotency';
import { refuseUnknownFields } from '../runner/input';
import { limitOf, type Command, type Query } from '../runner/operation';
import type { Site } from '../site/site';
import { operations, type QueryName } from '../subjects';
import { endpointsOf, type Endpoint } from './endpoints';
import { callerOf, expected, fromPath, idempotencyKey, jsonBody } from './request';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isRepeated = (result: unknown): result is Repeated =>
  isObject(result) && 'repeated' in result;

async function answer(site: Site, { name }: Endpoint, query: Query, { req }: Context) {
  const caller = callerOf(req.header('authorization'));
  // Generated clients write `a[b][]` where a form has `a.b`.
  const dotted = (field: string) =>
    field.replace(/\[([^[\]]*)\]/g, (_, part) => part && `.${part}`);
  const fields = new URLSearchParams(
    [...new URL(req.url).searchParams].map(([field, value]) => [dotted(field), value]),
  );
  for (const [field, value] of Object.entries(fromPath(req))) fields.set(field, value);
  refuseUnknownFields(
    query,
    [...fields.keys()].map((field) => field.replace(/\..*/, '')),
  );
  const { result } = await site.runner.ask(
    query,
    await site.readForm(name as QueryName, fields),
    caller,
  );
  return json(
    result,
    200,
    isObject(result) && 'revision' in result ? { etag: `"${Number(result.revision)}"` } : {},
  );
}

async function perform(site: Site, { name, status }: Endpoint, command: Command, { req }: Context) {
  const caller = callerOf(req.header('authorization'));
  // Nobody gets to make the server read a large upload before it knows who they are.
  if (command.limit) await site.runner.admit({ allow: 'signed-in' }, caller, undefined);
  await site.throttle(name, req.header(CLIENT_HEADER) ?? '');
  const condition = expected(req);
  const input = { ...(await jsonBody(req, limitOf(command))), ...fromPath(req), ...condition };
  refuseUnknownFields(command, Object.keys(input));
  try {
    const { result, entries, checkpoint } = await site.runner.run(
      name,
      command,
      input,
      caller,
      idempotencyKey(req),
    );
    const [body, entry] = isRepeated(result)
      ? [{ id: result.id }, result.repeated]
      : [result ?? {}, entries[0]];
    if (entry === undefined) return json(body, status);
    return json(body, status, {
      'onrecord-entry': String(entry),
      'onrecord-checkpoint': Buffer.from(checkpoint).toString('base64'),
    });
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal?.rule === 'revision.stale' && 'expects' in condition) refusal.status = 412;
    throw error;
  }
}

/** /api/v1: a thin adapter over the same commands and queries as the console's. */
export function api(site: Site) {
  const app = new Hono().get('/openapi.json', async () => json(await site.ask('api.describe', {})));
  for (const endpoint of endpointsOf(operations)) {
    const { operation, method, path } = endpoint;
    app[method](path, (request) =>
      operation.type === 'query'
        ? answer(site, endpoint, operation, request)
        : perform(site, endpoint, operation, request),
    );
  }
  return app.all('*', () => {
    throw notFound('route in the API (/api lists them)');
  });
}
