import type { Audience } from '@/lib/bodies/audience';
import { commit, SALT_BYTES, type Commitment, type FirstAudience } from '@/lib/log/entry';
import { random } from '../ids';

export interface NewBody {
  commitment: Commitment;
  audience: Audience;
  owner: string | null;
  salt: Uint8Array;
  bytes: Uint8Array;
}

export function newBody(bytes: Uint8Array, { audience, owner }: FirstAudience): NewBody {
  const salt = random(SALT_BYTES);
  return { commitment: commit(salt, bytes), audience, owner: owner ?? null, salt, bytes };
}
