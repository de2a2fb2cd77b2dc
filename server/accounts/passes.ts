import { hash } from 'node:crypto';
import type { FirstAudience } from '@/lib/log/entry';
import { DAY } from '@/lib/time';
import { newSecret } from '../ids';
import type { Act } from '../runner/act';
import type { Reader } from '../store/types';
import { passIssued } from './kinds';

export const LINK_DAYS = 7;

type Use = 'link' | 'token';

/** A pass is 256 random bits, so a fast hash is enough to keep it from whoever reads the table. */
export const passHash = (secret: string) => hash('sha256', secret);

export async function accountOfPass(db: Reader, secret: string, use: Use, now: number) {
  const pass = await db.pass.findUnique({ where: { hash: passHash(secret) } });
  return pass?.use === use && now < pass.until ? pass.account : null;
}

/** An account, and the audience of the entries about it. */
export interface Standing {
  id: string;
  facts: FirstAudience;
}

function issue(act: Act, { id: account, facts }: Standing, use: Use, secret: string, days: number) {
  const until = act.now + days * DAY;
  act.append(passIssued, { account, use, until }, {}, facts);
  act.write((db) => db.pass.create({ data: { hash: passHash(secret), account, use, until } }));
}

/** Returns the path of a one-time sign-in link, which replaces any earlier one. */
export function issueLink(act: Act, standing: Standing): string {
  const secret = newSecret();
  act.write((db) => db.pass.deleteMany({ where: { account: standing.id, use: 'link' } }));
  issue(act, standing, 'link', secret, LINK_DAYS);
  return `/console/welcome/${secret}`;
}

export function issueToken(act: Act, standing: Standing, days: number): string {
  const secret = `onrecord_${newSecret()}`;
  issue(act, standing, 'token', secret, days);
  return secret;
}
