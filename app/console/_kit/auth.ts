import type { NextAuthOptions } from 'next-auth';
import credentialsModule from 'next-auth/providers/credentials';
import { CLIENT_HEADER } from '@/lib/http';
import { FAULT, refusalOf } from '@/lib/refusal';
import type { Session as SignedIn } from '@/server/accounts/sign-in';
import { logFault } from '@/server/logger';
import { running } from '@/server/site/current';

declare module 'next-auth' {
  interface User {
    version: number;
  }
  interface Session {
    signedIn: SignedIn;
  }
}

const SESSION_SECONDS = 12 * 3600;

function provider(
  id: string,
  check: (fields: Record<string, string | undefined>, address: string) => Promise<SignedIn>,
) {
  return credentialsModule({
    id,
    credentials: {},
    async authorize(fields, { headers }) {
      try {
        const { account, version } = await check({ ...fields }, String(headers?.[CLIENT_HEADER]));
        return { id: account, version };
      } catch (error) {
        if (!refusalOf(error)) logFault('signing in', error);
        // An error's message is all that next-auth passes back to the form.
        throw new Error(JSON.stringify(refusalOf(error) ?? FAULT));
      }
    },
  });
}

/** A session holds only an account and a version. Its rights are read again on every request. */
export function authOptions(): NextAuthOptions {
  const { signIn, secrets } = running().site;
  return {
    secret: secrets.sessionKey,
    session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
    pages: { signIn: '/console/sign-in', error: '/console/sign-in', signOut: '/console' },
    providers: [
      provider('password', ({ handle = '', password = '' }, address) =>
        signIn.withPassword(handle, password, address),
      ),
      provider('link', ({ link = '', password = '' }, address) =>
        signIn.withLink(link, password, address),
      ),
    ],
    callbacks: {
      jwt: ({ token, user, trigger }) =>
        trigger === 'signIn' ? { sub: user.id, version: user.version } : token,
      session: ({ session, token }) => ({
        expires: session.expires,
        signedIn: { account: String(token.sub), version: Number(token.version) },
      }),
    },
    events: {
      signOut: ({ token }) =>
        signIn.signOut({ account: String(token.sub), version: Number(token.version) }),
    },
    // A cookie from another site on this host fails to decrypt, which is no fault.
    logger: { error: (code) => void (code !== 'JWT_SESSION_ERROR' && logFault(code, null)) },
  };
}
