// What every response carries, and which requests another site may not make.
import type { IncomingMessage } from 'node:http';
import { refuse } from '@/lib/refusal';

const SAFE = {
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
  'permissions-policy': 'camera=(), microphone=(), geolocation=()',
};

/** Subdomains are left out: they may be other people's. */
const HTTPS_ONLY = { 'strict-transport-security': 'max-age=31536000' };

export function securityHeaders(address: URL, policy: string): Record<string, string> {
  return {
    ...SAFE,
    'content-security-policy': policy,
    ...(policy.includes("frame-ancestors 'none'") && { 'x-frame-options': 'DENY' }),
    ...(address.protocol === 'https:' && HTTPS_ONLY),
  };
}

/**
 * Whether a browser sent this for a page of another origin, a sibling subdomain included. Browsers
 * send Sec-Fetch-Site only over HTTPS and to localhost, and Origin with every POST. A request with
 * neither is a program's own.
 */
export function isCrossSite({ headers }: IncomingMessage, address: URL): boolean {
  const { 'sec-fetch-site': from, origin, host } = headers;
  if (from) return from !== 'same-origin' && from !== 'none';
  if (origin === undefined || origin === address.origin) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

export const crossSite = () =>
  refuse(
    'access.cross-site',
    'This was sent from another site’s page, so nothing was done.',
    'Open the form on this site and send it from there.',
    { status: 403 },
  );
