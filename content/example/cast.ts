import type { Nature, Role } from '@/lib/access/roles';
import type { Site } from '@/server/site/site';

/** A caller of commands. `account` is also the id by which inputs name them. */
export type Player = { account: string; version: number } | { account: string; token: string };

export const ARCHITECT_NAME = 'Imogen Hale';

const INVITED = {
  clerk: { name: 'Oswin Pell', nature: 'person', roles: ['clerk'] },
  verifier: { name: 'Maren Quist', nature: 'person', roles: ['verifier'] },
  authorized: { name: 'Tobiah Wrenn', nature: 'person', roles: ['authorized'] },
  member: { name: 'Sunniva Roake', nature: 'person', roles: ['member'] },
  participant: { name: 'Elke Marrow', nature: 'person', roles: ['participant'] },
  neighbour: { name: 'Davit Orlen', nature: 'person', roles: ['participant'] },
  alder: { name: 'Alder', nature: 'model', roles: ['member', 'clerk'] },
  briar: { name: 'Briar', nature: 'model', roles: ['member', 'verifier'] },
  cedar: { name: 'Cedar', nature: 'model', roles: ['member'] },
  reporter: { name: 'Task runner', nature: 'service', roles: ['reporter'] },
} satisfies Record<string, { name: string; nature: Nature; roles: Role[] }>;

export type Cast = Record<keyof typeof INVITED | 'architect', Player>;

export const SIGN_IN_HANDLES = [
  'architect',
  'clerk',
  'verifier',
  'authorized',
  'member',
  'participant',
];

/** Has the architect invite one account for every role. All of them are fictional. */
export async function inviteCast(site: Site, architectId: string): Promise<Cast> {
  const architect = { account: architectId, version: 0 };
  const cast: Record<string, Player> = { architect };
  for (const [handle, who] of Object.entries(INVITED)) {
    const { id: account } = await site.run('accounts.invite', { handle, ...who }, architect);
    cast[handle] =
      who.nature === 'person'
        ? { account, version: 0 }
        : { account, ...(await site.run('accounts.token', { handle, days: 366 }, 'host')) };
  }
  return cast as Cast;
}
