// An authenticator's codes (RFC 6238) and recovery codes. Neither is accepted twice.
import { base32crockford } from '@scure/base';
import { Secret, TOTP } from 'otpauth';
import { RECOVERY_CODES } from '@/lib/access/sign-in';
import { badField } from '@/lib/refusal';
import { passHash } from '../accounts/passes';
import type { Site } from '../site/site';
import type { Credential } from '../store/generated/sqlite/client';
import { listIn } from '../store/lists';
import type { Writer } from '../store/types';
import { forget, limit, take, tooMany } from './attempts';
import { keyed } from './keyed';

export const authenticatorOf = (site: Site, seed: string, names = {}) =>
  new TOTP({ ...names, secret: Secret.fromHex(keyed(site, 'totp', seed).toString('hex', 0, 20)) });

/** As it was shown, however it was typed or pasted. */
const plain = (typed: string) =>
  typed
    .slice(0, 200)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');

/** The half-minute whose code this is: the present one, or a neighbour for a clock that is off. */
export function stepOf(site: Site, seed: string, typed: string): number | null {
  const totp = authenticatorOf(site, seed);
  const timestamp = site.now() * 1000;
  const drift = totp.validate({ token: plain(typed), timestamp, window: 1 });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}

/** Each has 80 bits, so it needs neither a slow hash nor a limit on tries. */
export const recoveryCodesOf = (site: Site, seed: string) =>
  Array.from({ length: RECOVERY_CODES }, (_, at) =>
    base32crockford
      .encode(keyed(site, 'recovery', seed, at).subarray(0, 10))
      .toLowerCase()
      .replace(/.{4}(?!$)/g, '$&-'),
  );

const hashOf = (code: string) => passHash(plain(code));

export const recoveryColumn = (codes: string[]) => codes.map(hashOf).join(' ');

export const unusedCodes = ({ recovery }: Credential) => listIn(recovery);

export const wrongCode = (message: string) => badField('sign-in.code', 'code', message);

/**
 * Spends a code, under the write lock that all instances share. A refusal is returned and not
 * thrown, so that the try is still counted when the transaction ends.
 */
export async function spendCode(
  site: Site,
  db: Writer,
  credential: Credential,
  typed: string,
): Promise<Error | null> {
  const { account, totpSeed, totpStep } = credential;
  const where = { account };
  const unused = unusedCodes(credential);
  const tries = limit(site, 'codes', account);
  if (unused.includes(hashOf(typed))) {
    const recovery = unused.filter((hash) => hash !== hashOf(typed)).join(' ');
    await db.credential.update({ where, data: { recovery } });
    return null;
  }
  if (!totpSeed || !/^\d{6}$/.test(plain(typed)))
    return wrongCode('Give the six digits from your authenticator, or an unused recovery code.');

  const wait = await take(db, [tries], site.now());
  if (wait > 0) return tooMany('wrong codes', wait, ', or use a recovery code now');
  const step = stepOf(site, totpSeed, typed);
  if (step === null)
    return wrongCode('That code is wrong. Check that your phone’s clock is right.');
  if (step <= (totpStep ?? 0)) return wrongCode('That code has been used. Wait for the next one.');
  await db.credential.update({ where, data: { totpStep: step } });
  await forget(db, tries);
  return null;
}
