import { openSignIn } from '@/server/sign-in/browsers';
import { consoleCookie, sealSignIn } from '@/server/sign-in/cookie';
import type { Site } from '@/server/site/site';

/** The Cookie header of a finished sign-in, written straight into the database of an open site. */
export async function cookieFor(site: Site, handle: string): Promise<string> {
  const opened = await site.store.write(async (db) => {
    const credential = await db.credential.findUniqueOrThrow({ where: { handle } });
    return openSignIn(site, db, credential, { way: 'link', address: '127.0.0.1', coded: true });
  });
  const { name } = consoleCookie('sign-in', (await site.ask('settings.get', {})).url);
  return `${name}=${await sealSignIn(opened, site.secrets.sessionKey)}`;
}
