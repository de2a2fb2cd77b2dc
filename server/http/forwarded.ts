// Of all that a proxy may add, only X-Forwarded-For is believed.
import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';

/** One subscriber has a whole /64 of IPv6, so that counts as one address. */
function subscriber(hop: string): string {
  // Some proxies add the port.
  const address = hop.replace(/^\[(.*)\](?::\d+)?$|^(?:::ffff:)?([\d.]+)(?::\d+)?$/i, '$1$2');
  if (!isIPv6(address)) return address.slice(0, 64);
  const sides = address.replace(/%.*/, '').split('::');
  const [left = [], right = []] = sides.map((side) => side.match(/[^:]+/g) ?? []);
  const groups = [...left, ...Array<string>(8 - left.length - right.length).fill('0'), ...right];
  const prefix = groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16));
  return `${prefix.join(':')}::/64`;
}

/** The address that the outermost of so many proxies saw. What the client wrote before it is not. */
export function clientOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const hops = [...String(headers['x-forwarded-for'] ?? '').split(','), socket.remoteAddress];
  return subscriber(hops.at(-1 - proxies)?.trim() || (socket.remoteAddress ?? ''));
}

/**
 * Next.js believes these from anyone. It also holds a form's Origin against X-Forwarded-Host, which
 * would fail behind a proxy that rewrites Host; the cross-site check has been made by now.
 */
export function dropForwarded({ headers }: IncomingMessage): void {
  for (const name of ['forwarded', 'x-forwarded-host', 'x-forwarded-proto', 'x-forwarded-port'])
    delete headers[name];
  if (headers.origin && URL.canParse(headers.origin))
    headers['x-forwarded-host'] = new URL(headers.origin).host;
}
