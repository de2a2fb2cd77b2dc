import { z } from 'zod';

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

export const scopeOf = (operation: string, type: 'command' | 'query') =>
  `${areaOf(operation)}:${type === 'command' ? 'write' : 'read'}`;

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
