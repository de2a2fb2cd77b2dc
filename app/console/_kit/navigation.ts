import { AUTHORIZED, holdsAny, REVIEWERS, ROLES, type Role } from '@/lib/access/roles';
import type { NavLink } from '@/lib/frame';

const DRAFTERS: Role[] = ['architect', 'clerk'];

const SECTIONS: [path: string, label: string, roles: Role[]][] = [
  ['review', 'Review', REVIEWERS],
  ['documents', 'Documents', DRAFTERS],
  ['motions', 'Motions', ['architect', 'clerk', 'member']],
  ['import', 'Past votes', DRAFTERS],
  ['health', 'Health Index', ['architect', 'clerk', 'member']],
  ['errata', 'Errata', DRAFTERS],
  ['status', 'Status', [...REVIEWERS, 'member']],
  ['register', 'Register', REVIEWERS],
  ['withdrawals', 'Withdrawals', DRAFTERS],
  ['sessions', 'Sessions', ['participant', ...AUTHORIZED]],
  ['restricted', 'Restricted', AUTHORIZED],
  ['access-log', 'Access log', AUTHORIZED],
  ['offices', 'Offices', [...REVIEWERS, 'authorized', 'member']],
  ['people', 'People', ['architect']],
  ['tokens', 'Tokens', [...ROLES]],
  ['mirror', 'Mirror', ['architect']],
  ['settings', 'Settings', ['architect']],
];

/**
 * Only what to offer, with the sections that grants have `lent`. Whether a page opens is decided
 * by the queries that it asks.
 */
export function navigationFor(me: { roles: Role[] }, lent: string[] = []): NavLink[] {
  const offered = SECTIONS.filter(([path, , roles]) => holdsAny(me, roles) || lent.includes(path));
  return [
    { href: '/console', label: 'What needs me' },
    ...offered.map(([path, label]) => ({ href: `/console/${path}`, label })),
    { href: '/console/account', label: 'Your account' },
  ];
}
