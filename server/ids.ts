import { randomBytes, randomFillSync } from 'node:crypto';

const pool = Buffer.alloc(8192);
let used = pool.length;

/** Random bytes for ids and salts, drawn in bulk because one call costs as much as a hash. */
export function random(length: number): Buffer {
  if (used + length > pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  return Buffer.from(pool.subarray(used, (used += length)));
}

export const newId = () => random(12).toString('base64url');

export const newSecret = () => randomBytes(32).toString('base64url');
