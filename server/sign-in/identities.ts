import { refuse } from '@/lib/refusal';
import type { Site } from '../site/site';
import type { Reader } from '../store/types';
import { openSignIn, type Opened } from './browsers';
import { linked, spendLink } from './links';
import { signedIn } from './standing';

/** Who an OpenID provider says someone is. An e-mail address, verified or not, plays no part. */
export interface Identity {
  issuer: string;
  subject: string;
}

const columnOf = ({ issuer, subject }: Identity) => JSON.stringify([issuer, subject]);

async function checkFree(db: Reader, identity: string, account: string): Promise<void> {
  if (!(await db.credential.count({ where: { identity, account: { not: account } } }))) return;
  throw refuse(
    'sign-in.identity-taken',
    'That identity already signs in to another account here.',
    'Use another, or disconnect it from that account first.',
  );
}

/** Ties identities to accounts that exist. Only a one-time link or the holder makes such a tie. */
export class Identities {
  constructor(private readonly site: Site) {}

  /** With a link, this ties the identity to the link's account. */
  async signIn(who: Identity, address: string, browser?: string, link?: string): Promise<Opened> {
    const { site } = this;
    const identity = columnOf(who);
    return site.store.write(async (db) => {
      if (link !== undefined) {
        await checkFree(db, identity, (await linked(db, link, site.now())).account);
        await spendLink(db, link, site.now(), { identity });
      }
      const credential = await db.credential.findUnique({ where: { identity } });
      if (credential)
        return openSignIn(site, db, credential, { way: 'provider', address, browser });
      throw refuse(
        'sign-in.identity-unknown',
        'No account here is connected to that identity.',
        'Open your invitation and choose the provider there, or sign in with your password and connect it under Your account.',
        { status: 401 },
      );
    });
  }

  /** Refuses what `connect` would, before its holder is sent to the provider. */
  async mayConnect(id: string): Promise<void> {
    const { runner, store } = this.site;
    await signedIn(store.reader, id, this.site.now(), { fresh: true });
    const context = runner.context();
    const barred = await context.hooks.bar(context, 'grant');
    if (barred) throw refuse(barred.rule, barred.reason, barred.next, barred);
  }

  async connect(id: string, who: Identity): Promise<void> {
    const identity = columnOf(who);
    await this.mayConnect(id);
    await this.site.store.write(async (db) => {
      const { account } = (await signedIn(db, id, this.site.now())).row;
      await checkFree(db, identity, account);
      await db.credential.update({ where: { account }, data: { identity } });
    });
  }

  /** Also ends the other sign-ins that came by the provider. */
  async disconnect(id: string): Promise<void> {
    await this.site.store.write(async (db) => {
      const { credential } = await signedIn(db, id, this.site.now(), { fresh: true });
      const { account, password } = credential;
      if (password === null)
        throw refuse('sign-in.last-way', 'This is your only way in.', 'Set a password first.');
      await db.credential.update({ where: { account }, data: { identity: null } });
      await db.signIn.deleteMany({ where: { account, way: 'provider', id: { not: id } } });
    });
  }
}
