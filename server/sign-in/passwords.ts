import { hash, verify } from '@node-rs/argon2';
import { PASSWORD_LENGTH } from '@/lib/access/password';
import { badField, refuse } from '@/lib/refusal';
import { newSecret } from '../ids';
import type { Site } from '../site/site';
import type { Credential } from '../store/generated/sqlite/client';
import type { Writer } from '../store/types';
import { admit, forget, limit, refund } from './attempts';
import { endOthers, markOf } from './browsers';
import { spendCode } from './codes';
import { signedIn } from './standing';

export async function hashPassword(password: string): Promise<string> {
  const { least, most } = PASSWORD_LENGTH;
  if (password.length < least || password.length > most)
    throw badField(
      'sign-in.weak',
      'password',
      `Choose a password of ${least} to ${most} characters.`,
    );
  return hash(password.normalize('NFKC'));
}

let decoy: Promise<string> | undefined;

/** An unknown name takes as long to refuse as a wrong password. */
export async function isPasswordOf(credential: Credential | null, typed: string): Promise<boolean> {
  const stored = credential?.password ?? (await (decoy ??= hash(newSecret())));
  return verify(stored, typed.normalize('NFKC'));
}

/** Changes a credential, which ends every sign-in and every link, mailed or not, that it had. */
export async function supersede(db: Writer, account: string, data: Partial<Credential>) {
  await db.pass.deleteMany({ where: { account, use: 'link' } });
  return db.credential.update({ where: { account }, data: { ...data, version: { increment: 1 } } });
}

/** What someone who is signed in does with their password. Each method takes their sign-in. */
export class Passwords {
  constructor(private readonly site: Site) {}

  /** Ends the account's other sign-ins. Returns this browser's new mark. */
  async change(id: string, current: string, next: string): Promise<string> {
    const { site } = this;
    const { credential } = await signedIn(site.store.reader, id, site.now());
    const password = await hashPassword(next);
    await this.check(id, credential, current);
    return site.store.write(async (db) => {
      const { row } = await signedIn(db, id, site.now(), { fresh: credential.password === null });
      const changed = await supersede(db, row.account, { password });
      await endOthers(db, row);
      await db.signIn.update({ where: { id }, data: { version: changed.version } });
      // Whoever was guessing at codes has lost the password that let them.
      await forget(db, limit(site, 'codes', row.account));
      return markOf(site, changed);
    });
  }

  /** Shows again who is at the browser, with the password and the code that the account has. */
  async confirm(id: string, password: string, code: string): Promise<void> {
    const { site } = this;
    const standing = (db = site.store.reader) =>
      signedIn(db, id, site.now(), { owing: 'authenticator' });
    const { credential } = await standing();
    if (!credential.password && !credential.totpSeed)
      throw refuse('sign-in.again', 'This account has no password.', 'Sign out, and in again.');
    await this.check(id, credential, password);
    const refusal = await site.store.write(async (db) => {
      const { credential } = await standing(db);
      const refusal = credential.totpSeed ? await spendCode(site, db, credential, code) : null;
      if (!refusal) await db.signIn.update({ where: { id }, data: { provedAt: site.now() } });
      return refusal;
    });
    if (refusal) throw refusal;
  }

  private async check(id: string, credential: Credential, typed: string): Promise<void> {
    if (credential.password === null) return;
    const limits = [limit(this.site, 'sign-in', id)];
    await admit(this.site, limits, 'wrong passwords');
    if (!(await isPasswordOf(credential, typed)))
      throw badField('sign-in.password', 'currentPassword', 'That is not your password.');
    await this.site.store.write((db) => refund(db, limits));
  }
}
