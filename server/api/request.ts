import type { HonoRequest } from 'hono';
import { decodeFile } from '@/lib/decode';
import { badField, refuse, tooLarge } from '@/lib/refusal';
import { id } from '@/lib/schema';
import type { Caller } from '../runner/caller';

/** A token is all that programs go by. No cookie is read, so no other site can act through one. */
export function callerOf(authorization: string | null | undefined): Caller {
  return authorization ? { token: authorization.replace(/^bearer +/i, '') } : null;
}

/** The fields that the path gives. An id that could name nothing is as unknown as any other. */
export function fromPath(request: HonoRequest): Record<string, string> {
  const fields: Record<string, string> = request.param();
  if (fields.id !== undefined && !id.safeParse(fields.id).success) fields.id = '-'.repeat(16);
  return fields;
}

async function bodyWithin(request: HonoRequest, limit: number): Promise<Uint8Array> {
  const stated = request.header('content-length');
  if (Number(stated) > limit) throw tooLarge(limit);
  // With a stated length the read is bounded, and far quicker than a stream.
  if (stated) return new Uint8Array(await request.arrayBuffer());
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const part of (request.raw.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += part.length) > limit) throw tooLarge(limit);
    parts.push(part);
  }
  return Buffer.concat(parts);
}

export async function jsonBody(request: HonoRequest, limit: number): Promise<object> {
  const bytes = await bodyWithin(request, limit);
  try {
    const body: unknown = JSON.parse(decodeFile(bytes).trim() || '{}');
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

export function idempotencyKey(request: HonoRequest): string | undefined {
  const key = request.header('idempotency-key');
  if (key === undefined || /^.{1,200}$/.test(key)) return key;
  throw badField('input', 'Idempotency-Key', 'Use 1 to 200 characters.');
}

/** `If-Match` is another way to give `expects`. */
export function expected(request: HonoRequest): { expects?: number } {
  const tag = request.header('if-match');
  if (tag === undefined) return {};
  const [, revision] = /^(?:W\/)?"?(\d{1,10})"?$/.exec(tag.trim()) ?? [];
  if (revision) return { expects: Number(revision) };
  throw badField('input', 'If-Match', 'Give the ETag of what you read, such as "12".');
}
