import { refuse } from '@/lib/refusal';
import { handle as handleSchema } from '@/lib/schema';
import { admit, forget, limit, refund, take } from '../sign-in/attempts';
import { Browsers, markOf, openSignIn, type Opened } from '../sign-in/browsers';
import { spendCode, unusedCodes } from '../sign-in/codes';
import { Identities } from '../sign-in/identities';
import { linked, spendLink } from '../sign-in/links';
import { hashPassword, isPasswordOf, Passwords } from '../sign-in/passwords';
import { needsSecondFactor } from '../sign-in/required';
import { resetAddress, Resets } from '../sign-in/resets';
import { SecondFactor } from '../sign-in/second-factor';
import { findSignIn, mustConfirm } from '../sign-in/standing';
import type { Site } from '../site/site';
import { passHash } from './passes';

const wrongPassword = () =>
  refuse('sign-in.password', 'The name or the password is wrong.', 'Try again.', { status: 401 });

const besieged = () =>
  refuse(
    'sign-in.besieged',
    'Many wrong passwords have been tried for this name, so for now a password alone is not enough.',
    'Give the password together with a code from your authenticator. If you have none, use a browser in which you have signed in before, or a one-time link.',
    { status: 429 },
  );

/** The ways into the console. They are credentials, so they live outside the log. */
export class SignIn {
  readonly browsers: Browsers;
  readonly passwords: Passwords;
  readonly secondFactor: SecondFactor;
  readonly resets: Resets;
  readonly identities: Identities;

  constructor(private readonly site: Site) {
    this.browsers = new Browsers(site);
    this.passwords = new Passwords(site);
    this.secondFactor = new SecondFactor(site);
    this.resets = new Resets(site);
    this.identities = new Identities(site);
  }

  /**
   * A stranger can spend the tries of their own address, and those of the name. A browser with the
   * account's mark is held to neither, and the name's limit yields to a second factor.
   */
  async withPassword(
    typedHandle: string,
    password: string,
    address: string,
    { browser, mark = '', code = '' }: { browser?: string; mark?: string; code?: string } = {},
  ): Promise<Opened> {
    const { site } = this;
    const { store } = site;
    const handle = handleSchema.safeParse(typedHandle).data ?? '';
    const credential = await store.reader.credential.findUnique({ where: { handle } });
    const known = credential !== null && passHash(mark) === passHash(markOf(site, credential));
    const own = known
      ? limit(site, 'known browsers', handle)
      : limit(site, 'name at address', handle, address);
    const [fromAddress, forName] = known
      ? [[], []]
      : [[limit(site, 'address', address)], [limit(site, 'name', handle)]];
    await admit(site, [own, ...fromAddress], 'attempts to sign in from here');
    const needsCode = !known && (await store.write((db) => take(db, forName, site.now()))) > 0;

    // Past the name's limit the answer never says which of the two was wrong.
    const wrong = needsCode ? besieged : wrongPassword;
    const right = await isPasswordOf(credential, password);
    // Nor does the time that a transaction takes.
    if (!right && !needsCode) throw wrong();
    const opened = await store.write(async (db) => {
      // Read again under the lock, since a code may have been spent, or the password changed.
      const current = await db.credential.findUnique({ where: { handle } });
      if (!right || !current || current.password !== credential?.password) return null;
      if (needsCode && (await spendCode(site, db, current, code))) return null;
      await forget(db, own);
      await refund(db, needsCode ? fromAddress : [...fromAddress, ...forName]);
      return openSignIn(site, db, current, { way: 'password', address, browser, coded: needsCode });
    });
    if (!opened) throw wrong();
    return opened;
  }

  /** Whom a link is for. Looking does not spend it, so a mail scanner cannot. */
  async peek(link: string) {
    const { reader } = this.site.store;
    const credential = await linked(reader, link, this.site.now());
    const { handle, claimed } = credential;
    // What the architect typed is offered only to someone who is looking at their details afresh.
    const email = claimed ? credential.resetTo : credential.email;
    const { example } = await reader.settings.findUniqueOrThrow({ where: { id: 1 } });
    // A password that was left in place would still serve whoever has it, and nobody who lost it.
    return { handle, needsPassword: !example, email };
  }

  /** Spends a link, sets the password, which only the example can do without, and ends the account's other sign-ins. */
  async withLink(
    link: string,
    typed: string,
    address: string,
    { browser, resetTo }: { browser?: string; resetTo?: string } = {},
  ): Promise<Opened> {
    const { site } = this;
    const { needsPassword } = await this.peek(link);
    const data = {
      password: needsPassword || typed !== '' ? await hashPassword(typed) : undefined,
      resetTo: resetTo === undefined ? undefined : resetAddress(resetTo),
    };
    return site.store.write(async (db) => {
      const credential = await spendLink(db, link, site.now(), data);
      return openSignIn(site, db, credential, { way: 'link', address, browser });
    });
  }

  /** What a sign-in still owes, and the ways in that its account has. Null if it has ended. */
  async standing(id: string) {
    const { reader } = this.site.store;
    const found = await findSignIn(reader, id, this.site.now());
    if (!found) return null;
    const { credential, actor, owes, fresh } = found;
    return {
      ...{ id, owes, fresh, handle: credential.handle, resetTo: credential.resetTo },
      mustConfirm: mustConfirm(found),
      hasPassword: credential.password !== null,
      hasIdentity: credential.identity !== null,
      hasAuthenticator: credential.totpSeed !== null,
      needsAuthenticator: await needsSecondFactor(reader, actor, this.site.now()),
      recoveryCodes: unusedCodes(credential).length,
    };
  }
}
