export const ROLES = [
  'architect',
  'authorized',
  'clerk',
  'verifier',
  'member',
  'participant',
  'reporter',
] as const;
export type Role = (typeof ROLES)[number];

export const NATURES = ['person', 'model', 'service'] as const;
export type Nature = (typeof NATURES)[number];

export const DEFAULT_TITLES: Record<Role, string> = {
  architect: 'Architect',
  authorized: 'Authorized person',
  clerk: 'Clerk',
  verifier: 'Verifier',
  member: 'Member',
  participant: 'Participant',
  reporter: 'Reporter',
};

/** Who may open restricted bodies and read the access log. */
export const AUTHORIZED: Role[] = ['architect', 'authorized'];
/** Who may read what waits for review. */
export const REVIEWERS: Role[] = ['architect', 'clerk', 'verifier'];

const OPEN_TO: Record<Nature, readonly Role[]> = {
  person: ROLES.filter((role) => role !== 'reporter'),
  model: ['member', 'clerk', 'verifier'],
  service: ['reporter'],
};

export const mayHold = (nature: Nature, role: Role) => OPEN_TO[nature].includes(role);

export interface Tenure {
  role: Role;
  /** The first second in which the role is no longer held. */
  until: number | null;
}

export function rolesAt(tenures: Tenure[], now: number): Role[] {
  return tenures.filter(({ until }) => until === null || now < until).map(({ role }) => role);
}

/** An account with any other role than participant acts in public, under its name. */
export const holdsOffice = (roles: Role[]) => roles.some((role) => role !== 'participant');

export const holdsAny = (holder: { roles: Role[] } | null, roles: readonly Role[]) =>
  holder !== null && holder.roles.some((role) => roles.includes(role));

export const roleWords = (roles: readonly Role[]) =>
  roles.map((role) => DEFAULT_TITLES[role].toLowerCase()).join(', ');
