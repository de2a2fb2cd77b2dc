// All that can be lent. What is not named here can be done only by holding a role.
import type { Actor, Permission } from '@/lib/access/permission';
import type { Role } from '@/lib/access/roles';

interface Lent {
  words: string;
  /** The sections of the console in which it is done. */
  sections: string[];
  commands: string[];
  /** What must be read in order to run them. Reading spends no use. */
  queries: string[];
}

const MOTION_QUERIES = ['motions.list', 'motions.get', 'motions.terms'];

/**
 * Named like the scopes of a token, but narrower: drafting and convening only. No step of a
 * review, ballot, view, account or token is among them.
 */
const GRANTABLE = {
  'drafts:write': {
    words: 'Draft editions',
    sections: ['documents'],
    commands: ['drafts.save'],
    queries: ['drafts.start', 'drafts.suggest', 'drafts.get'],
  },
  'errata:write': {
    words: 'Draft errata',
    sections: ['errata'],
    commands: ['errata.draft'],
    // Not the readers' reports, which nobody has screened for addresses.
    queries: ['errata.waiting', 'errata.for-editing'],
  },
  'status:write': {
    words: 'Draft status entries',
    sections: ['status'],
    commands: ['status.draft-overall', 'status.draft-clauses', 'status.draft-gate'],
    queries: ['status.drafts'],
  },
  'motions:write': {
    words: 'Open motions',
    sections: ['motions'],
    commands: ['motions.reserve', 'motions.open', 'motions.next-round'],
    queries: MOTION_QUERIES,
  },
  'health:write': {
    words: 'Open rounds of the Health Index',
    sections: ['health'],
    commands: ['health.open'],
    queries: [],
  },
} satisfies Record<string, Lent>;

/** Each of these hides, holds or convenes, and the architect can undo it. */
const CONTINUITY: Lent = {
  words: 'Act for continuity',
  sections: ['documents', 'motions', 'withdrawals', 'restricted'],
  commands: [
    ...['withdrawals.withdraw', 'restricted.create', 'restricted.extend', 'grants.revoke'],
    ...['drafts.except', 'drafts.end-exception', ...GRANTABLE['motions:write'].commands],
  ],
  queries: ['withdrawals.find', 'withdrawals.waiting', 'drafts.start', ...MOTION_QUERIES],
};

export const CONTINUITY_WORDS =
  'may withdraw public texts, restrict records and extend their restriction, revoke grants, record that an edition is delayed, and open motions. They may not approve, ratify, release, erase, appoint or grant, and read nothing restricted by this right.';

export type GrantScope = keyof typeof GRANTABLE;
export const GRANT_SCOPES = Object.keys(GRANTABLE) as GrantScope[];

export type LentScope = GrantScope | 'continuity';
export const LENT: Record<LentScope, Lent> = { ...GRANTABLE, continuity: CONTINUITY };

export const scopesIn = (column: string) => column.split(' ') as LentScope[];

export const operationsOf = (scope: LentScope) => [...LENT[scope].commands, ...LENT[scope].queries];

const OPERATIONS = new Set([...GRANT_SCOPES, 'continuity' as const].flatMap(operationsOf));

export const isLendable = ({ name = '' }: Permission) => OPERATIONS.has(name);

/** Least first. Only a person's continuity reaches past the first two. */
const LENT_ROLES: Role[] = ['clerk', 'member', 'authorized', 'architect'];

/** The least role that lets this one operation through, if these scopes lend it. */
export function roleLent(scopes: LentScope[], permission: Permission, actor: Actor): Role | null {
  const { allow, name = '' } = permission;
  if (typeof allow === 'string' || !scopes.some((scope) => operationsOf(scope).includes(name)))
    return null;
  const succeeds = scopes.includes('continuity') && actor.nature === 'person';
  return LENT_ROLES.slice(0, succeeds ? 4 : 2).find((role) => allow.includes(role)) ?? null;
}
