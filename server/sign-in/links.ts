import { refuse } from '@/lib/refusal';
import { findPass } from '../accounts/passes';
import type { Credential } from '../store/generated/sqlite/client';
import type { Reader, Writer } from '../store/types';
import { supersede } from './passwords';

/** The credential that a one-time link opens. A link cannot be guessed, so tries are not counted. */
export async function linked(db: Reader, link: string, now: number): Promise<Credential> {
  const account = (await findPass(db, link, 'link', now))?.account;
  const credential = account && (await db.credential.findUnique({ where: { account } }));
  if (credential) return credential;
  throw refuse(
    'sign-in.link',
    'This link has been used, replaced, or has expired.',
    'Sign in with your password, or ask the architect for a new link.',
    { status: 410 },
  );
}

/** Spends a link, and ends the account's other sign-ins. */
export async function spendLink(db: Writer, link: string, now: number, data: Partial<Credential>) {
  const { account } = await linked(db, link, now);
  return supersede(db, account, { ...data, claimed: true });
}
