import { getServerSession, type NextAuthOptions, type Profile } from 'next-auth';
import type { OAuthConfig } from 'next-auth/providers/oauth';
import { cookies, headers } from 'next/headers';
import { SIGN_IN_SECONDS } from '@/lib/access/sign-in';
import { CLIENT_HEADER } from '@/lib/http';
import { FAULT, refusalOf, refuse } from '@/lib/refusal';
import type { Environment } from '@/server/environment';
import { logFault } from '@/server/logger';
import type { Opened } from '@/server/sign-in/browsers';
import { consoleCookie } from '@/server/sign-in/cookie';
import { running } from '@/server/site/current';

declare module 'next-auth' {
  interface Profile {
    iss?: string;
  }
  interface Session {
    signedIn: { account: string; signIn: string };
  }
}

type Provider = NonNullable<Environment['provider']>;

export const cookie = (name: 'sign-in' | 'known' | 'errand') =>
  consoleCookie(name, process.env.NEXTAUTH_URL ?? '');

/** The sign-in that this browser's cookie names. It may have ended. */
export const claimedSignIn = async () => (await getServerSession(authOptions()))?.signedIn ?? null;

export async function visitor() {
  const sent = await headers();
  return { address: sent.get(CLIENT_HEADER) ?? '', browser: sent.get('user-agent') ?? '' };
}

/** A browser holds one sign-in, so the one that it had ends when it gets another. */
export async function endSignIn(): Promise<void> {
  const held = await claimedSignIn();
  if (held) await running().site.signIn.browsers.signOut(held.signIn);
}

/** The errand on which a browser goes to the provider, unless it is a one-time link's secret. */
export const CONNECT = 'connect';

const bare = (issuer = '') => issuer.replace(/\/$/, '');

const openIdProvider = (provider: Provider): OAuthConfig<Profile> => ({
  ...provider,
  id: 'oidc',
  type: 'oauth',
  wellKnown: `${bare(provider.issuer)}/.well-known/openid-configuration`,
  authorization: { params: { scope: 'openid' } },
  idToken: true,
  checks: ['pkce', 'state', 'nonce'],
  profile: ({ sub = '' }) => ({ id: sub }),
});

/** Does what the browser went to the provider for. Gives a new sign-in, or a page to go to. */
async function returnFrom(provider: Provider, { iss, sub }: Profile): Promise<Opened | string> {
  const { identities } = running().site.signIn;
  const jar = await cookies();
  const { name, options } = cookie('errand');
  const errand = jar.get(name)?.value || undefined;
  jar.set(name, '', { ...options, maxAge: 0 });
  try {
    // The token is checked against the issuer that discovery names, which could be another.
    if (!iss || !sub || bare(iss) !== bare(provider.issuer))
      throw refuse('sign-in.issuer', 'The token is from another issuer.', 'Correct OIDC_ISSUER.');
    const who = { issuer: iss, subject: sub };
    if (errand === CONNECT) {
      await identities.connect((await claimedSignIn())?.signIn ?? '', who);
      return '/console/account#provider';
    }
    const { address, browser } = await visitor();
    const opened = await identities.signIn(who, address, browser, errand);
    await endSignIn();
    return opened;
  } catch (error) {
    if (!refusalOf(error)) logFault('signing in by the provider', error);
    const { rule } = refusalOf(error) ?? FAULT;
    return `/console/${errand === CONNECT ? 'account' : 'sign-in'}?error=${rule}`;
  }
}

/** Made for each request. Passwords and links are checked by server actions, which need no script. */
export function authOptions(): NextAuthOptions {
  const { site, provider } = running();
  let opened: Opened | undefined;
  return {
    secret: site.secrets.sessionKey,
    session: { strategy: 'jwt', maxAge: SIGN_IN_SECONDS },
    cookies: { sessionToken: cookie('sign-in') },
    pages: { signIn: '/console/sign-in', error: '/console/sign-in' },
    providers: provider ? [openIdProvider(provider)] : [],
    callbacks: {
      async signIn({ profile }) {
        if (!provider || !profile) return false;
        const outcome = await returnFrom(provider, profile);
        if (typeof outcome === 'string') return outcome;
        opened = outcome;
        return true;
      },
      jwt: ({ token }) => (opened ? { sub: opened.account, signIn: opened.signIn } : token),
      session: ({ session, token }) => ({
        expires: session.expires,
        signedIn: { account: String(token.sub), signIn: String(token.signIn) },
      }),
    },
    logger: {
      error(code, details) {
        // A cookie from another site on this host fails to decrypt, which is no fault.
        if (code !== 'JWT_SESSION_ERROR')
          logFault(code, details instanceof Error ? details : details.error);
      },
    },
  };
}
