// What a member's own key signs: RFC 8785 JSON, under Ed25519, with everything in unpadded base64url.
import { verifyAsync } from '@noble/ed25519';
import { base64urlnopad } from '@scure/base';
import { z } from 'zod';
import { canonicalBytes } from '@/lib/log/entry';

export const publicKey = z
  .string()
  .regex(/^[\w-]{42}[AEIMQUYcgkosw048]$/, 'Give the key’s 32 bytes in unpadded base64url.');
export const signature = z
  .string()
  .regex(/^[\w-]{85}[AQgw]$/, 'Give the signature’s 64 bytes in unpadded base64url.');

const canonical = (value: object) => new TextDecoder().decode(canonicalBytes(value));

interface Signer {
  /** The leaf hash of the log's first entry, which no other site has and no move changes. */
  site: string;
  account: string;
}

/** `after` is the entry that last changed the account's key, so an old statement is worth nothing. */
export const keyStatement = ({
  site,
  account,
  key,
  after,
}: Signer & { key: string; after: number | null }) =>
  canonical({ purpose: 'onrecord/key/v1', site, account, key, after });

export interface SignedChoices {
  motion: string;
  round: string;
  choices: { item: string; positions: string[] }[];
  judgement: string | null;
  /** The ballot that this one replaces. Casting the same signature again would replace another. */
  replaces: string | null;
}

/** A ballot's words are left out: they can be redacted, and a signature would let them be guessed. */
export const ballotStatement = ({
  site,
  account,
  motion,
  round,
  choices,
  judgement,
  replaces,
}: Signer & SignedChoices) =>
  canonical({
    ...{ purpose: 'onrecord/ballot/v1', site, account, motion, round, judgement, replaces },
    choices: Object.fromEntries(choices.map(({ item, positions }) => [item, positions])),
  });

export const isSigned = (statement: string, signature: string, key: string): Promise<boolean> =>
  verifyAsync(
    base64urlnopad.decode(signature),
    new TextEncoder().encode(statement),
    base64urlnopad.decode(key),
    { zip215: false },
  );
