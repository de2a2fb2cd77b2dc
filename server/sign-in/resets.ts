import { z } from 'zod';
import { RESET_MINUTES } from '@/lib/access/sign-in';
import { refuse } from '@/lib/refusal';
import { handle } from '@/lib/schema';
import { passHash } from '../accounts/passes';
import type { Environment } from '../environment';
import { newSecret } from '../ids';
import { validate } from '../runner/input';
import type { Site } from '../site/site';
import type { Credential } from '../store/generated/sqlite/client';
import type { Reader } from '../store/types';
import { admit, limit } from './attempts';
import { openSignIn, type Opened } from './browsers';
import { hashPassword, supersede } from './passwords';
import { signedIn } from './standing';

/** A stranger who asks again and again can neither fill a mailbox nor spoil a link that is in it. */
const MOST_LINKS = 3;
const MOST_ACCOUNTS = 10;

const email = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.email('Give an address such as name@example.org.').max(254));

/** An address that was left empty is none. */
export const resetAddress = (typed: string) =>
  typed.trim() ? validate(z.object({ resetTo: email }), { resetTo: typed }).resetTo : null;

/**
 * Resets a password by mail, and adds nothing to the log. Mail goes only to an address that the
 * holder gave: the architect can edit the account's other one, and would then own the account.
 */
export class Resets {
  constructor(private readonly site: Site) {}

  async setAddress(id: string, typed: string): Promise<void> {
    const data = { resetTo: resetAddress(typed) };
    await this.site.store.write(async (db) => {
      const { account } = (await signedIn(db, id, this.site.now(), { fresh: true })).row;
      await db.credential.update({ where: { account }, data });
      await db.passwordReset.deleteMany({ where: { account } });
    });
  }

  /** All that is done before a request is answered, which is the same whoever it names. */
  admit(address: string): Promise<void> {
    const limits = [limit(this.site, 'resets', address)];
    return admit(this.site, limits, 'requests for a link from your address');
  }

  /** Mails a link for each account that has this sign-in name, or this address. */
  async mail(typed: string, smtp: NonNullable<Environment['mail']>): Promise<void> {
    const { site } = this;
    const named = [
      { handle: handle.safeParse(typed).data ?? '', resetTo: { not: null } },
      { resetTo: email.safeParse(typed).data ?? '' },
    ];
    const where = { OR: named };
    for (const found of await site.store.reader.credential.findMany({
      where,
      take: MOST_ACCOUNTS,
    })) {
      const secret = await this.issue(found);
      if (!secret || !found.resetTo) continue;
      const { name, url } = await site.ask('settings.get', {});
      const { mailer } = await import('../mail/mailer');
      const text = [
        `Somebody asked to reset the password of the account "${found.handle}". If it was you, choose a new one here within ${RESET_MINUTES} minutes:`,
        `${url}/console/reset/${secret}`,
        'If it was not you, do nothing. Your password has not changed.\n',
      ].join('\n\n');
      await mailer(smtp)(found.resetTo, `${name}: Reset your password`, text).catch(
        async (error: unknown) => {
          // A link that never left must not count against the next.
          const where = { hash: passHash(secret) };
          await site.store.write((db) => db.passwordReset.deleteMany({ where }));
          throw error;
        },
      );
    }
  }

  /** Whom a link is for. Looking does not spend it, so a mail scanner cannot. */
  async peek(link: string): Promise<{ handle: string }> {
    return { handle: (await this.find(this.site.store.reader, link)).handle };
  }

  /** Sets the password and ends every other sign-in. A second factor is still asked for. */
  async use(link: string, typed: string, address: string, browser?: string): Promise<Opened> {
    await this.peek(link);
    const password = await hashPassword(typed);
    return this.site.store.write(async (db) => {
      const credential = await supersede(db, (await this.find(db, link)).account, { password });
      return openSignIn(this.site, db, credential, { way: 'reset', address, browser });
    });
  }

  private issue({ account, version, resetTo }: Credential): Promise<string | null> {
    const now = this.site.now();
    return this.site.store.write(async (db) => {
      await db.passwordReset.deleteMany({ where: { until: { lte: now } } });
      if (!(await db.credential.count({ where: { account, resetTo } }))) return null;
      if ((await db.passwordReset.count({ where: { account, version } })) >= MOST_LINKS)
        return null;
      const secret = newSecret();
      const data = { hash: passHash(secret), account, version, until: now + RESET_MINUTES * 60 };
      await db.passwordReset.create({ data });
      return secret;
    });
  }

  private async find(db: Reader, link: string): Promise<Credential> {
    const where = { hash: passHash(link), until: { gt: this.site.now() } };
    const reset = await db.passwordReset.findUnique({ where });
    const credential =
      reset &&
      (await db.credential.findUnique({
        where: { account: reset.account, version: reset.version, resetTo: { not: null } },
      }));
    if (credential) return credential;
    throw refuse('sign-in.link', 'This link has been used, or has expired.', 'Ask for a new one.', {
      status: 410,
    });
  }
}
