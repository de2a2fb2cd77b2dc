import { refuse } from '@/lib/refusal';
import { newSecret } from '../ids';
import type { Site } from '../site/site';
import type { Writer } from '../store/types';
import { forget, limit } from './attempts';
import { endOthers } from './browsers';
import {
  authenticatorOf,
  recoveryCodesOf,
  recoveryColumn,
  spendCode,
  stepOf,
  wrongCode,
} from './codes';
import { needsSecondFactor } from './required';
import { signedIn } from './standing';

export const NO_SECOND_FACTOR = { totpSeed: null, totpStep: null, recovery: null };

const ENROLLING = { owing: 'authenticator', fresh: true } as const;

/** An account's authenticator and recovery codes. Each method takes the sign-in that asks. */
export class SecondFactor {
  constructor(private readonly site: Site) {}

  /** Finishes a sign-in with a code from the authenticator, or a recovery code. */
  async answer(id: string, code: string): Promise<void> {
    const { site } = this;
    const refusal = await site.store.write(async (db) => {
      const { credential, owes } = await signedIn(db, id, site.now(), { owing: 'code' });
      if (!owes) return null;
      const refusal = await spendCode(site, db, credential, code);
      const data = { coded: true, provedAt: site.now() };
      if (!refusal) await db.signIn.update({ where: { id }, data });
      return refusal;
    });
    if (refusal) throw refusal;
  }

  /** The key for a new authenticator. It stays the same until one is enrolled. */
  async offer(id: string): Promise<{ key: string; uri: string }> {
    const { site } = this;
    const { row, credential } = await signedIn(site.store.reader, id, site.now(), ENROLLING);
    const { name } = await site.ask('settings.get', {});
    // Authenticators split the label at its colon, and a long one makes the QR code too fine.
    const issuer = [...name.replaceAll(':', ' ')].slice(0, 40).join('');
    const totp = authenticatorOf(site, row.offer, { issuer, label: credential.handle });
    return { key: totp.secret.base32, uri: totp.toString() };
  }

  /** Takes the offered key once a code shows that it was saved. Any earlier one stops working. */
  async enrol(id: string, code: string): Promise<void> {
    const { site } = this;
    await site.store.write(async (db) => {
      const { row } = await signedIn(db, id, site.now(), ENROLLING);
      const totpStep = stepOf(site, row.offer, code);
      if (totpStep === null) {
        throw wrongCode(
          'That code is wrong. Check that the app has the key on this page, and that your phone’s clock is right.',
        );
      }
      const data = { totpSeed: row.offer, totpStep };
      await db.credential.update({ where: { account: row.account }, data });
      await db.signIn.update({ where: { id }, data: { coded: true, offer: newSecret() } });
      await endOthers(db, row);
      // The wrong codes so far were tried against another key.
      await forget(db, limit(site, 'codes', row.account));
      await this.issueCodes(db, row);
    });
  }

  async renewCodes(id: string): Promise<void> {
    await this.site.store.write(async (db) => {
      const { row, credential } = await signedIn(db, id, this.site.now(), { fresh: true });
      if (credential.totpSeed) await this.issueCodes(db, row);
    });
  }

  /** The recovery codes that this sign-in has just made, so that loading the page again loses none. */
  async unsavedCodes(id: string): Promise<string[] | null> {
    const { row, fresh } = await signedIn(this.site.store.reader, id, this.site.now());
    return row.recoverySeed && fresh ? recoveryCodesOf(this.site, row.recoverySeed) : null;
  }

  async codesSaved(id: string): Promise<void> {
    const data = { recoverySeed: null };
    await this.site.store.write((db) => db.signIn.updateMany({ where: { id }, data }));
  }

  async remove(id: string): Promise<void> {
    await this.site.store.write(async (db) => {
      const { actor } = await signedIn(db, id, this.site.now(), { fresh: true });
      if (await needsSecondFactor(db, actor, this.site.now())) {
        throw refuse(
          'sign-in.required',
          'Your role needs a second factor.',
          'You can replace the authenticator with another.',
        );
      }
      const where = { account: actor.id };
      await db.credential.update({ where, data: NO_SECOND_FACTOR });
      await db.signIn.updateMany({ where, data: { coded: false, recoverySeed: null } });
    });
  }

  private async issueCodes(db: Writer, { id, account }: { id: string; account: string }) {
    const recoverySeed = newSecret();
    const recovery = recoveryColumn(recoveryCodesOf(this.site, recoverySeed));
    await db.credential.update({ where: { account }, data: { recovery } });
    await db.signIn.updateMany({ where: { account }, data: { recoverySeed: null } });
    await db.signIn.update({ where: { id }, data: { recoverySeed } });
  }
}
