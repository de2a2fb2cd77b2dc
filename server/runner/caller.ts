import {
  checkPermission,
  relayed,
  signInFirst,
  type Actor,
  type Permission,
} from '@/lib/access/permission';
import { id } from '@/lib/schema';
import { actorFor } from '../accounts/actor';
import { withGrants } from '../grants/lending';
import { identify, type Caller } from '../sign-in/identify';
import type { Reader } from '../store/types';

export { identify, type Caller };

/** The model that an input says it is relayed for. */
export function relayFor(input: unknown): string | undefined {
  const named =
    typeof input === 'object' && input !== null && 'relayFor' in input && input.relayFor;
  return named ? (id.safeParse(named).data ?? 'nobody') : undefined;
}

/** Who acts, if they may; null for the public and for the host. */
export async function authorize(
  db: Reader,
  permission: Permission,
  caller: Caller,
  model: string | undefined,
  now: number,
): Promise<Actor | null> {
  if (caller === null || caller === 'host') {
    checkPermission(permission, caller);
    return null;
  }
  let actor = await identify(db, caller, now);
  if (!actor) throw signInFirst();
  if (model !== undefined && model !== actor.id) {
    actor = relayed(permission, actor, await actorFor(db, model, actor.via, now));
  }
  actor = await withGrants(db, permission, actor, now);
  checkPermission(permission, actor);
  return actor;
}
