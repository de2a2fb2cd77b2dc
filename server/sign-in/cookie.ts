// The console's cookie, which is next-auth's encrypted token. It names a sign-in and holds no right.
import { encode } from 'next-auth/jwt';
import { SIGN_IN_SECONDS } from '@/lib/access/sign-in';

/** The prefix keeps a sibling subdomain, or a page over plain HTTP, from setting it. */
export function consoleCookie(name: string, address: string) {
  const secure = address.startsWith('https:');
  return {
    name: `${secure ? '__Host-' : ''}onrecord-${name}`,
    options: { httpOnly: true, sameSite: 'lax', path: '/', secure } as const,
  };
}

export const sealSignIn = (
  { account, signIn }: { account: string; signIn: string },
  secret: string,
) => encode({ token: { sub: account, signIn }, secret, maxAge: SIGN_IN_SECONDS });
