import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { decodeFile } from '@/lib/decode';
import { badField, notFound, refuse, tooLarge } from '@/lib/refusal';
import { id } from '@/lib/schema';
import { limitOf } from '../forms/read-form';
import type { Caller } from '../runner/caller';
import type { Repeated } from '../runner/idempotency';
import type { Command } from '../runner/operation';
import type { Site } from '../site/site';
import { operations, type QueryName } from '../subjects';

type Request = Context<{ Bindings: HttpBindings }>;

/** A token is all that the API goes by. It reads no cookie, so no other site can act through one. */
function callerOf({ req }: Request): Caller {
  const header = req.header('authorization');
  return header === undefined ? null : { token: header.replace(/^bearer +/i, '') };
}

/** The fields that the path gives. An id that could name nothing is as unknown as any other. */
function fromPath({ req }: Request): Record<string, string> {
  const fields: Record<string, string> = req.param();
  if (fields.id !== undefined && !id.safeParse(fields.id).success) fields.id = '-'.repeat(16);
  return fields;
}

async function jsonBody(request: Request, command: Command): Promise<object> {
  const limit = limitOf(command);
  if (Number(request.req.header('content-length')) > limit) throw tooLarge(limit);
  const parts: Uint8Array[] = [];
  let size = 0;
  // With a stated length the read is bounded, and far quicker than a stream.
  const source = request.req.header('content-length')
    ? [new Uint8Array(await request.req.arrayBuffer())]
    : (request.req.raw.body ?? []);
  for await (const part of source as AsyncIterable<Uint8Array>) {
    if ((size += part.length) > limit) throw tooLarge(limit);
    parts.push(part);
  }
  try {
    const body: unknown = JSON.parse(decodeFile(Buffer.concat(parts)).trim());
    if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body;
  } catch {
    // The parser's own message would quote what was sent.
  }
  throw refuse(
    'input.json',
    'The body is not a JSON object in UTF-8.',
    'Send one, with the fields that this route takes.',
    { status: 400 },
  );
}

const isRepeated = (result: unknown): result is Repeated =>
  typeof result === 'object' && result !== null && 'repeated' in result;

/** Every operation that names a path: commands by POST, queries by GET. */
export function api(site: Site) {
  const app = new Hono<{ Bindings: HttpBindings }>();
  for (const [name, operation] of Object.entries(operations)) {
    if (!operation.http) continue;
    const { path, status = 200 } = operation.http;
    if (operation.type === 'query') {
      app.get(path, async (request) => {
        const fields = new URLSearchParams({ ...request.req.query(), ...fromPath(request) });
        const input = await site.readForm(name as QueryName, fields);
        const { result } = await site.runner.ask(operation, input, callerOf(request));
        return request.json(result as object, status, { 'cache-control': 'no-store' });
      });
      continue;
    }
    app.post(path, async (request) => {
      const key = request.req.header('idempotency-key');
      if (key !== undefined && !/^.{1,200}$/.test(key))
        throw badField('input', 'Idempotency-Key', 'Use 1 to 200 characters.');
      const input = { ...(await jsonBody(request, operation)), ...fromPath(request) };
      const { result, entries } = await site.runner.run(
        name,
        operation,
        input,
        callerOf(request),
        key,
      );
      const [body, entry] = isRepeated(result)
        ? [{ id: result.id }, result.repeated]
        : [result, entries[0]];
      return request.json(body ?? {}, status, {
        'cache-control': 'no-store',
        'onrecord-entry': String(entry ?? ''),
      });
    });
  }
  return app.all('*', () => {
    throw notFound('route in the API');
  });
}
