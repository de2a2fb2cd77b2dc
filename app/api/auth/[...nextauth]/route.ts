import NextAuth from 'next-auth';
import type { NextRequest } from 'next/server';
import { authOptions } from '@/app/console/_kit/auth';
import { notFound } from '@/lib/refusal';
import { problem } from '@/server/http/problem';

/** What the trip to a provider needs. Among the rest, `_log` would let anyone write to our logs. */
const SERVED = ['providers', 'csrf', 'signin', 'signin/oidc', 'callback/oidc', 'error'];

async function handle(request: NextRequest, context: { params: Promise<{ nextauth: string[] }> }) {
  const path = (await context.params).nextauth.join('/');
  const options = authOptions();
  if (options.providers.length === 0 || !SERVED.includes(path)) return problem(notFound('address'));
  return NextAuth(request, context, options) as Promise<Response>;
}

export { handle as GET, handle as POST };
