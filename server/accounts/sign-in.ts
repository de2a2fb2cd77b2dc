import { hash, verify } from '@node-rs/argon2';
import { PASSWORD_LENGTH } from '@/lib/access/password';
import { badField, refuse } from '@/lib/refusal';
import { handle as handleSchema } from '@/lib/schema';
import { newSecret } from '../ids';
import { Throttle } from '../throttle';
import type { Store } from '../store/store';
import { findPass, passHash } from './passes';

export interface Session {
  account: string;
  version: number;
}

const spentLink = () =>
  refuse(
    'sign-in.link',
    'This link has been used, replaced, or has expired.',
    'Sign in with your password, or ask the architect for a new link.',
    { status: 410 },
  );

/** Passwords and one-time links. They are credentials, so they live outside the log. */
export class SignIn {
  // Counted by address, so that a stranger elsewhere cannot lock an account's owner out.
  private readonly perAddress = new Throttle('attempts to sign in', 60, 900);
  private readonly perAccount = new Throttle('attempts to sign in', 10, 900);
  private decoy: Promise<string> | undefined;

  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  async withPassword(typedHandle: string, password: string, address: string): Promise<Session> {
    const handle = handleSchema.safeParse(typedHandle).data ?? '';
    await this.perAddress.count(address);
    await this.perAccount.count(`${address} ${handle}`);
    const credential = await this.store.reader.credential.findUnique({ where: { handle } });
    // An unknown name takes as long to refuse as a wrong password.
    const stored = credential?.password ?? (await (this.decoy ??= hash(newSecret())));
    if (!(await verify(stored, password.normalize('NFKC'))) || !credential) {
      throw refuse(
        'sign-in.password',
        'The name or the password is wrong.',
        'Try again. If you have lost the password, ask whoever runs the site for a new link.',
        { status: 401 },
      );
    }
    await this.perAccount.forget(`${address} ${handle}`);
    await this.perAddress.refund(address);
    return { account: credential.account, version: credential.version };
  }

  /** Whom a link is for. Looking does not spend it, so a mail scanner cannot. */
  async peek(link: string): Promise<{ handle: string; needsPassword: boolean }> {
    const { reader } = this.store;
    const account = (await findPass(reader, link, 'link', this.now()))?.account;
    const credential = account && (await reader.credential.findUnique({ where: { account } }));
    if (!credential) throw spentLink();
    const { example } = await reader.settings.findUniqueOrThrow({ where: { id: 1 } });
    return { handle: credential.handle, needsPassword: !example && credential.password === null };
  }

  /** Spends a link, sets the password if one is given, and ends the account's other sessions. */
  async withLink(link: string, password: string, address: string): Promise<Session> {
    await this.perAddress.count(address);
    const { needsPassword } = await this.peek(link);
    const { least, most } = PASSWORD_LENGTH;
    if ((needsPassword || password !== '') && (password.length < least || password.length > most)) {
      throw badField(
        'sign-in.weak',
        'password',
        `Choose a password of ${least} to ${most} characters.`,
      );
    }
    const hashed = password === '' ? undefined : await hash(password.normalize('NFKC'));
    await this.perAddress.refund(address);
    return this.store.write(async (db) => {
      const account = (await findPass(db, link, 'link', this.now()))?.account;
      if (!account) throw spentLink();
      await db.pass.delete({ where: { hash: passHash(link) } });
      const data = { password: hashed, claimed: true, version: { increment: 1 } };
      return db.credential.update({
        where: { account },
        data,
        select: { account: true, version: true },
      });
    });
  }

  /** Ends every session of an account, so that a copied cookie is worth nothing after signing out. */
  async signOut({ account, version }: Session): Promise<void> {
    await this.store.write((db) =>
      db.credential.updateMany({
        where: { account, version },
        data: { version: { increment: 1 } },
      }),
    );
  }
}
