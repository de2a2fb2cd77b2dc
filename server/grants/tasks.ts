import { grantName, grantPath, scopeWords, stateOf } from '@/lib/grants/grant';
import { scopesIn } from '@/lib/grants/scopes';
import type { MarkerNotice } from '@/lib/status/marker';
import type { Context } from '../runner/context';
import type { Task } from '../runner/subject';

const running = ({ now }: Context) => ({ revokedAt: null, until: { gt: now } });

export async function grantTasks(context: Context): Promise<Task[]> {
  const grants = await context.db.grant.findMany({
    where: { OR: [running(context), { stoppedAt: null, revokedAt: { not: null } }] },
    include: { parent: true },
    orderBy: { number: 'asc' },
  });
  return grants.flatMap((grant): Task[] => {
    const { number, holder, parent } = grant;
    const [name, path] = [grantName(grant), `/console${grantPath(number)}`];
    const state = stateOf(grant, (time) => context.reached(time));
    if (state === 'revoked') {
      const label = `${name} is revoked, and nobody has verified that its work stopped`;
      const to = { roles: ['architect' as const], accounts: parent ? [parent.holder] : [] };
      // A successor is a person in the console, whose rights end with the next request.
      return grant.type === 'continuity'
        ? []
        : [{ key: `stop ${number}`, label, path, ...to, except: [holder] }];
    }
    if (state !== 'in-force') return [];
    const label = `${name} is yours to use. ${scopeWords(scopesIn(grant.scopes))}`;
    const held = { key: `grant ${number}`, label, path, accounts: [holder] };
    if (grant.type !== 'continuity') return [held];
    const told = 'A successor has stepped in for you. End it when you can serve again';
    return [held, { key: `continuity ${number}`, label: told, path, roles: ['architect'] }];
  });
}

export async function continuityNotices(context: Context): Promise<MarkerNotice[]> {
  const where = { type: 'continuity', ...running(context) };
  const grant = await context.db.grant.findFirst({ where, orderBy: { until: 'asc' } });
  if (!grant || context.reached(grant.until)) return [];
  return [{ kind: 'continuity', text: 'A successor is acting', href: grantPath(grant.number) }];
}
