import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import canonicalize from 'canonicalize';
import type { Audience } from '@/lib/bodies/audience';

export const SALT_BYTES = 32;

/** A salted hash of a body, in unpadded base64url. It is also the body's name. */
export type Commitment = string;

/** A leaf of the log, public for ever. */
export interface Entry {
  kind: string;
  v: number;
  time: number;
  facts: Commitment;
  /** Absent from `private` and `view` entries, whose texts' names would tell them apart. */
  texts?: Record<string, Commitment>;
}

/** Entries of these kinds show nothing but their time. */
export const UNSEEN_KINDS = ['private', 'view'];

/** What an entry's facts body holds. */
export interface Facts<Data = unknown> {
  /** The entry's own kind and version, also where the entry shows only `private`. */
  kind: string;
  v: number;
  /** An account's id; null for an act done on the host's command line. */
  actor: string | null;
  /** The person who entered this for the model that is its actor. */
  relayedBy?: string;
  data: Data;
  texts: Record<string, Commitment>;
  /** The first audience of these facts and of each text that this entry brings in, by name. */
  audiences: { facts: FirstAudience; texts: Record<string, FirstAudience> };
}

export interface FirstAudience {
  audience: Audience;
  owner?: string;
}

/** RFC 8785. */
export function canonicalBytes(value: unknown): Uint8Array {
  const json = canonicalize(value);
  if (json === undefined) throw new TypeError('The value has no JSON form.');
  return utf8ToBytes(json);
}

const DOMAIN = utf8ToBytes('onrecord/body/v1\n');

export function commit(salt: Uint8Array, bytes: Uint8Array): Commitment {
  return base64urlnopad.encode(sha256.create().update(DOMAIN).update(salt).update(bytes).digest());
}

/** A public body as /log/bodies gives it. The salt is in unpadded base64url. */
export interface SaltedBody {
  entry: number;
  commitment: Commitment;
  salt: string;
  text: string;
}

/** A salt of another length could take a text's first bytes for its own, so none is accepted. */
export function givesCommitment(salt: string, bytes: Uint8Array, commitment: Commitment): boolean {
  if (!/^[\w-]{42}[AEIMQUYcgkosw048]$/.test(salt)) return false;
  return commit(base64urlnopad.decode(salt), bytes) === commitment;
}
