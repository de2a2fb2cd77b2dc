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
  ['people', 'People', ['architect']],
  ['tokens', 'Tokens', [...ROLES]],
  ['mirror', 'Mirror', ['architect']],
  ['settings', 'Settings', ['architect']],
];

/** Only what to offer. Whether a page opens is decided by the queries that it asks. */
export function navigationFor(me: { roles: Role[] }): NavLink[] {
  const offered = SECTIONS.filter(([, , roles]) => holdsAny(me, roles));
  return [
    { href: '/console', label: 'What needs me' },
    ...offered.map(([path, label]) => ({ href: `/console/${path}`, label })),
    { href: '/console/account', label: 'Your account' },
  ];
}
