import { z } from 'zod';
import { AUDIENCES } from '@/lib/bodies/audience';
import { canonicalBytes, UNSEEN_KINDS, type Entry, type Facts } from '@/lib/log/entry';
import { sameHash } from '@/lib/log/merkle';
import { commitment, id, time } from '@/lib/schema';

/** An entry that shows its kind, with its place in the log. */
export interface Shown extends Required<Entry> {
  index: number;
  /** For a change of key: the root of the entries before it, in base64. */
  rootBefore?: string;
}

/** Its facts are null while they are not public. */
export interface Opened<Data = unknown> extends Shown {
  opened: Facts<Data> | null;
}

const kind = z.string().regex(/^[a-z][a-z.-]{0,79}$/);
const texts = z.record(z.string().regex(/^[\w.-]{1,80}$/), commitment);
const shown = z.strictObject({ kind, v: z.int().min(1), time, facts: commitment, texts });

const first = z.strictObject({ audience: z.enum(AUDIENCES), owner: id.optional() });
const facts = z.strictObject({
  kind,
  v: z.int(),
  actor: id.nullable(),
  relayedBy: id.optional(),
  data: z.unknown(),
  texts,
  audiences: z.strictObject({ facts: first, texts: z.record(z.string(), first) }),
});

export function parseJson<Value>(schema: z.ZodType<Value>, text: string): Value | null {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Only the one spelling is taken: JSON with a repeated key could be read in two ways. */
function parseCanonical<Value>(schema: z.ZodType<Value>, bytes: Uint8Array): Value | null {
  const value = parseJson(schema, decoder.decode(bytes));
  return value && sameHash(canonicalBytes(value), bytes) ? value : null;
}

// Nearly every entry of a large log is one of these, and there is just one way to write it.
const UNSEEN = /^\{"facts":"([\w-]{43})","kind":"(private|view)","time":(0|[1-9]\d{0,11}),"v":1\}$/;

/** Null unless the bytes are an entry. */
export function readEntry(bytes: Uint8Array): Entry | null {
  const [, facts = '', kind, time] = UNSEEN.exec(decoder.decode(bytes)) ?? [];
  if (kind) return { kind, v: 1, time: Number(time), facts };
  const entry = parseCanonical(shown, bytes);
  return entry && !UNSEEN_KINDS.includes(entry.kind) ? entry : null;
}

/** Null unless the bytes are facts, and repeat what their entry shows. */
export function readFacts(bytes: Uint8Array, entry: Shown): Facts | null {
  const read = parseCanonical(facts, bytes);
  if (read?.kind !== entry.kind || read.v !== entry.v) return null;
  return sameHash(canonicalBytes(read.texts), canonicalBytes(entry.texts)) ? read : null;
}
