import type { Actor } from '@/lib/access/permission';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';

/** Whether someone can read restricted records or approve, by whatever right. */
export const isEntrusted = (actor: Actor) => holdsAny(actor, AUTHORIZED);
