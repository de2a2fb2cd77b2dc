import { z } from 'zod';
import { holdsOffice, mayHold, NATURES, ROLES, type Nature, type Role } from '@/lib/access/roles';
import type { FirstAudience } from '@/lib/log/entry';
import { badField, notFound, refuse } from '@/lib/refusal';
import { handle, line, time } from '@/lib/schema';
import { newId } from '../ids';
import type { Act } from '../runner/act';
import { accountSet } from './kinds';
import type { Standing } from './passes';

export const rolesInput = {
  name: line(120),
  roles: z.array(z.enum(ROLES)).min(1, 'Choose at least one role.'),
  /** When each role ends, for those that do. */
  until: z.partialRecord(z.enum(ROLES), time).default({}),
  email: z.email('Give an address such as name@example.org.').max(254).optional(),
};

export const newAccountInput = z.object({
  handle,
  nature: z.enum(NATURES).default('person'),
  ...rolesInput,
});

type Roles = Pick<z.output<typeof newAccountInput>, 'name' | 'roles' | 'until'>;

export const factsAbout = (id: string, isPublic: boolean): FirstAudience =>
  isPublic ? { audience: 'public' } : { audience: 'participant', owner: id };

export async function findAccount(act: Act, id: string) {
  const account = await act.db.account.findUnique({ where: { id }, include: { tenures: true } });
  if (!account || account.revoked) throw notFound('account');
  // An account's name is public from its first office on.
  const name = (await act.bodies.info([account.nameBody])).get(account.nameBody);
  const isPublic = name?.audience !== 'participant';
  return {
    ...account,
    nature: account.nature as Nature,
    isPublic,
    facts: factsAbout(id, isPublic),
  };
}

function checkRoles(act: Act, nature: Nature, { roles, until }: Roles): void {
  for (const role of roles) {
    if (!mayHold(nature, role)) {
      throw badField('accounts.nature', 'roles', `A ${nature} cannot hold the role ${role}.`);
    }
    if ((until[role] ?? Infinity) <= act.now) {
      throw badField(
        'accounts.until',
        `until.${role}`,
        'Give a time that is still to come, or none.',
      );
    }
  }
}

interface Before {
  isPublic: boolean;
  tenures: { role: string; until: number | null }[];
}

/** Whether it gives a role that was not held, or one for longer. */
const widens = ({ roles, until }: Roles, { tenures }: Before) =>
  roles.some((role) => {
    const held = tenures.find((tenure) => tenure.role === role);
    return !held || (until[role] ?? Infinity) > (held.until ?? Infinity);
  });

export function setRoles(
  act: Act,
  id: string,
  nature: Nature,
  input: Roles,
  before?: Before,
): Standing {
  checkRoles(act, nature, input);
  // A new participant's account only holds their records, until a link into it is made.
  if (before ? widens(input, before) : holdsOffice(input.roles)) act.exercise('grant');
  const isPublic = before?.isPublic === true || holdsOffice(input.roles);
  const facts = factsAbout(id, isPublic);
  const name = act.text(input.name, facts.audience, facts.owner);
  const tenures = (roles: Role[]) =>
    [...new Set(roles)].map((role) => ({ role, until: input.until[role] ?? null }));
  const offices = input.roles.filter((role) => role !== 'participant');
  const participant = input.roles.filter((role) => role === 'participant');

  if (isPublic)
    act.append(accountSet, { id, nature, scope: 'office', tenures: tenures(offices) }, { name });
  if (participant.length > 0 || before?.tenures.some(({ role }) => role === 'participant')) {
    const data = { id, nature, scope: 'participant' as const, tenures: tenures(participant) };
    act.append(accountSet, data, { name }, factsAbout(id, false));
  }
  return { id, facts };
}

export async function createAccount(
  act: Act,
  input: z.output<typeof newAccountInput>,
): Promise<Standing> {
  const { handle, nature, email } = input;
  if (await act.db.credential.findUnique({ where: { handle } })) {
    throw badField('accounts.handle', 'handle', 'Another account signs in with this name.');
  }
  const standing = setRoles(act, newId(), nature, input);
  act.write((db) => db.credential.create({ data: { account: standing.id, handle, email } }));
  return standing;
}

/** Refuses unless some other architect has no end to their term and has signed in. */
export async function keepAnArchitect(act: Act, leaving: string): Promise<void> {
  const where = { role: 'architect', until: null };
  const architects = (await act.db.tenure.findMany({ where })).map(({ accountId }) => accountId);
  if (!architects.includes(leaving)) return;
  const others = { in: architects.filter((id) => id !== leaving) };
  if (await act.db.credential.findFirst({ where: { account: others, claimed: true } })) return;
  throw refuse(
    'accounts.last-architect',
    'The last architect cannot be removed, or given an end to their term.',
    'Make another person an architect, and let them sign in, first.',
  );
}
