import { z } from 'zod';
import { listed } from '../votes/score';

/** An area of operations, or `*`, and whether its queries (`read`) or its commands (`write`). */
export const scope = z
  .string()
  .regex(/^(\*|[a-z-]{1,30}):(read|write)$/, 'Write a scope as area:read or area:write.');

export const EVERY_SCOPE = ['*:read', '*:write'];

export const tokenDays = z
  .int()
  .min(1, 'Give at least one day.')
  .max(366, 'A token lasts at most 366 days.')
  .default(90);

export const areaOf = (operation: string) => operation.split('.', 1)[0] ?? '';

export const areaWords = (area: string) => area.replaceAll('-', ' ');

export const scopeOf = (operation: string, type: 'command' | 'query') =>
  `${areaOf(operation)}:${type === 'command' ? 'write' : 'read'}`;

/** "May read in errata and status, and act in errata" */
export function scopeSentence(scopes: string[]): string {
  const [read, act] = ['read', 'write'].map((way) => {
    const areas = scopes.filter((one) => one.endsWith(`:${way}`)).map((one) => one.split(':')[0]);
    if (areas.includes('*')) return 'wherever its account may';
    return areas.length > 0 && `in ${listed(areas.map((area = '') => areaWords(area)))}`;
  });
  if (read === act) return read ? `May read and act ${read}` : 'May do nothing';
  return `May ${[read && `read ${read}`, act && `act ${act}`].filter(Boolean).join(', and ')}`;
}

/**
 * Any token may ask what it is, which is the only use of the area `api`. Any that writes may
 * petition: a model's token is made by the very architect whom it would petition.
 */
export function covers(scopes: string[], needed: string): boolean {
  return (
    needed === 'api:read' ||
    (needed === 'petitions:write' && scopes.some((one) => one.endsWith(':write'))) ||
    scopes.includes(needed) ||
    scopes.includes(needed.replace(/^[^:]+/, '*'))
  );
}
