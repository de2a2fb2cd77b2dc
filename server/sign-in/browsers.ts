import { browserName, SIGN_IN_SECONDS, type Way } from '@/lib/access/sign-in';
import { newId, newSecret } from '../ids';
import type { Site } from '../site/site';
import type { Credential } from '../store/generated/sqlite/client';
import type { Writer } from '../store/types';
import { keyed } from './keyed';
import { signedIn } from './standing';

export interface Opened {
  account: string;
  version: number;
  signIn: string;
  /** For a cookie by which this browser is known when it next gives the password. */
  mark: string;
}

interface Arrival {
  way: Way;
  address: string;
  /** Its User-Agent. */
  browser?: string;
  coded?: boolean;
}

/** It changes with the password, so whoever once knew an earlier one is a stranger again. */
export const markOf = (site: Site, { account, password }: Credential) =>
  keyed(site, 'mark', account, password ?? '').toString('base64url');

export async function openSignIn(
  site: Site,
  db: Writer,
  credential: Credential,
  { way, address, browser = '', coded = false }: Arrival,
): Promise<Opened> {
  const { account, version } = credential;
  const now = site.now();
  await db.signIn.deleteMany({ where: { until: { lte: now } } });
  const { id } = await db.signIn.create({
    data: {
      ...{ id: newId(), account, version, way, coded, address, offer: newSecret() },
      ...{ startedAt: now, provedAt: now, until: now + SIGN_IN_SECONDS },
      browser: browserName(browser),
    },
  });
  return { account, version, signIn: id, mark: markOf(site, credential) };
}

export const endOthers = (db: Writer, { id, account }: { id: string; account: string }) =>
  db.signIn.deleteMany({ where: { account, id: { not: id } } });

const MOST_LISTED = 50;

/** The browsers in which one account is signed in. Each method takes the sign-in that asks. */
export class Browsers {
  constructor(private readonly site: Site) {}

  async list(id: string) {
    const [db, now] = [this.site.store.reader, this.site.now()];
    const { account, version, totpSeed } = (await signedIn(db, id, now)).credential;
    const rows = await db.signIn.findMany({
      where: { account, version, until: { gt: now } },
      orderBy: { startedAt: 'desc' },
      take: MOST_LISTED,
    });
    return rows.map((row) => ({
      ...{ id: row.id, way: row.way as Way, browser: row.browser, address: row.address },
      ...{ startedAt: row.startedAt, until: row.until },
      isThis: row.id === id,
      awaitsCode: totpSeed !== null && !row.coded,
    }));
  }

  /** Ends another of the same account's sign-ins or, with none named, all the others. */
  async end(id: string, other?: string): Promise<void> {
    await this.site.store.write(async (db) => {
      const { row } = await signedIn(db, id, this.site.now());
      if (other === undefined) return endOthers(db, row);
      return db.signIn.deleteMany({ where: { id: other, account: row.account } });
    });
  }

  /** After this a copy of the cookie is worth nothing. */
  async signOut(id: string): Promise<void> {
    await this.site.store.write((db) => db.signIn.deleteMany({ where: { id } }));
  }
}
