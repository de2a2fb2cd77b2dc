import { AUTHORIZED, holdsAny, REVIEWERS, ROLES, type Role } from '@/lib/access/roles';
import type { GroupedLink } from '@/lib/frame';

const DRAFTERS: Role[] = ['architect', 'clerk'];
const VOTERS: Role[] = [...DRAFTERS, 'member'];
const COUNCIL: Role[] = [...REVIEWERS, 'authorized', 'member'];

const SECTIONS: Record<string, [path: string, label: string, roles: Role[]][]> = {
  Publishing: [
    ['review', 'Review', REVIEWERS],
    ['documents', 'Documents', DRAFTERS],
    ['errata', 'Errata', DRAFTERS],
    ['status', 'Status', [...REVIEWERS, 'member']],
    ['register', 'Register', REVIEWERS],
    ['withdrawals', 'Withdrawals', DRAFTERS],
  ],
  Council: [
    ['motions', 'Motions', VOTERS],
    ['import', 'Past votes', DRAFTERS],
    ['health', 'Health Index', VOTERS],
    ['claims', 'Claims', COUNCIL],
    ['impact', 'Impact', [...VOTERS, 'authorized']],
  ],
  Authority: [
    ['offices', 'Offices', COUNCIL],
    ['emergencies', 'Emergencies', [...VOTERS, 'authorized']],
    ['challenges', 'Feature challenges', ['architect', 'member']],
    ['petitions', 'Petitions', ['architect', 'member']],
  ],
  'Not public': [
    ['sessions', 'Sessions', ['participant', ...AUTHORIZED]],
    ['restricted', 'Restricted', AUTHORIZED],
    ['access-log', 'Access log', AUTHORIZED],
  ],
  Site: [
    ['people', 'People', ['architect']],
    ['mirror', 'Mirror', ['architect']],
    ['settings', 'Settings', ['architect']],
    ['tokens', 'Tokens', [...ROLES]],
  ],
};

/**
 * Only what to offer, with the sections that grants have `lent`. Whether a page opens is decided
 * by the queries that it asks.
 */
export function navigationFor(me: { roles: Role[] }, lent: string[] = []): GroupedLink[] {
  const offered = Object.entries(SECTIONS).flatMap(([group, sections]) =>
    sections
      .filter(([path, , roles]) => holdsAny(me, roles) || lent.includes(path))
      .map(([path, label]) => ({ href: `/console/${path}`, label, group })),
  );
  return [
    { href: '/console', label: 'What needs me', group: '' },
    ...offered,
    { href: '/console/account', label: 'Your account', group: 'Site' },
  ];
}
