import { hash } from 'node:crypto';
import type { Effect } from '@/lib/access/powers';
import type { FirstAudience } from '@/lib/log/entry';
import { DAY } from '@/lib/time';
import { newId, newSecret } from '../ids';
import type { Act } from '../runner/act';
import { vouches } from '../sign-in/required';
import type { Reader } from '../store/types';
import { passIssued } from './kinds';

export const LINK_DAYS = 7;
export const HOST_LABEL = 'Made on the host';

type Use = 'link' | 'token';

/** A pass is 256 random bits, so a fast hash is enough to keep it from whoever reads the table. */
export const passHash = (secret: string) => hash('sha256', secret);

export async function findPass(db: Reader, secret: string, use: Use, now: number) {
  const pass = await db.pass.findUnique({ where: { hash: passHash(secret) } });
  return pass?.use === use && now < pass.until ? pass : null;
}

/** An account, and the audience of the entries about it. */
export interface Standing {
  id: string;
  facts: FirstAudience;
}

export interface Terms {
  days: number;
  scopes: string[];
  label: string;
}

function issue(
  act: Act,
  { id: account, facts }: Standing,
  use: Use,
  secret: string,
  { days, scopes, label }: Terms,
) {
  const pass = { id: newId(), account, use, until: act.now + days * DAY };
  const { index: entry } = act.append(passIssued, { ...pass, scopes }, {}, facts);
  const data = { ...pass, entry, label, hash: passHash(secret), scopes: scopes.join(' ') };
  act.write(async (db) => {
    const vouched = use === 'token' && (await vouches(db, act.actor, act.now));
    return db.pass.create({ data: { ...data, vouched } });
  });
}

/** Returns the path of a one-time sign-in link, which replaces any earlier one. */
export function issueLink(act: Act, standing: Standing, does: Effect = 'grant'): string {
  act.exercise(does);
  const secret = newSecret();
  act.write((db) => db.pass.deleteMany({ where: { account: standing.id, use: 'link' } }));
  issue(act, standing, 'link', secret, { days: LINK_DAYS, scopes: [], label: '' });
  return `/console/welcome/${secret}`;
}

export function issueToken(act: Act, standing: Standing, terms: Terms): string {
  act.exercise('grant');
  const secret = `onrecord_${newSecret()}`;
  issue(act, standing, 'token', secret, terms);
  return secret;
}
