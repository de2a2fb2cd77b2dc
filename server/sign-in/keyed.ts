import { createHmac } from 'node:crypto';
import type { Site } from '../site/site';

/** A value that the database alone does not give away: it also takes the key in secrets.json. */
export const keyed = ({ secrets }: Site, purpose: string, ...parts: (string | number)[]) =>
  createHmac('sha256', secrets.sessionKey)
    .update(JSON.stringify([purpose, ...parts]))
    .digest();
