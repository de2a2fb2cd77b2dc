import { z } from 'zod';
import { AUTHORIZED, holdsAny, holdsOffice } from '@/lib/access/roles';
import { EVERY_SCOPE, scope, tokenDays } from '@/lib/access/scopes';
import { refuse } from '@/lib/refusal';
import { handle, id, revision } from '@/lib/schema';
import type { Act } from '../runner/act';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import {
  createAccount,
  factsAbout,
  findAccount,
  keepAnArchitect,
  newAccountInput,
  rolesInput,
  setRoles,
} from './account';
import { actorFor } from './actor';
import { accountRevoked } from './kinds';
import { HOST_LABEL, issueLink, issueToken } from './passes';

const granting = { allow: ['architect'], inPerson: true } as const;

export const invite = command({
  summary: 'Creates an account. A person gets a one-time link with which to claim it.',
  does: 'grant',
  ...granting,
  input: newAccountInput,
  async run(act, input) {
    const standing = await createAccount(act, input);
    return { id: standing.id, link: input.nature === 'person' ? issueLink(act, standing) : null };
  },
});

export const change = command({
  summary: 'Sets an account’s name, roles and e-mail address.',
  does: 'record',
  ...granting,
  input: z.object({ account: id, expects: revision, ...rolesInput }),
  async run(act, input) {
    const account = await findAccount(act, input.account);
    expectRevision('This account', account.revision, input.expects);
    if (!input.roles.includes('architect') || input.until.architect !== undefined) {
      await keepAnArchitect(act, account.id);
    }
    // A participant's link may be in a reporter's hands, and must not come to open an office.
    if (!account.isPublic && holdsOffice(input.roles)) {
      act.write((db) => db.pass.deleteMany({ where: { account: account.id, use: 'link' } }));
    }
    setRoles(act, account.id, account.nature, input, account);
    const data = { email: input.email ?? null };
    act.write((db) => db.credential.update({ where: { account: account.id }, data }));
  },
});

export const revoke = command({
  summary: 'Ends an account for good, with its sessions, links and tokens.',
  does: 'protect',
  ...granting,
  input: z.object({ account: id }),
  async run(act, input) {
    const { id, facts } = await findAccount(act, input.account);
    await keepAnArchitect(act, id);
    act.append(accountRevoked, { id }, {}, facts);
    act.write((db) => db.pass.deleteMany({ where: { account: id } }));
    act.write((db) => db.credential.delete({ where: { account: id } }));
  },
});

export async function byHandle(act: Act, handle: string) {
  const credential = await act.db.credential.findUnique({ where: { handle } });
  if (credential)
    return { ...(await findAccount(act, credential.account)), claimed: credential.claimed };
  throw refuse(
    'accounts.unknown',
    `No account signs in as "${handle}".`,
    'The architect adds accounts in the console, under People.',
    { status: 404 },
  );
}

/** A lockdown must not shut out the very people who can lift it. */
export async function linkEffect(act: Act, account: string) {
  const holder = await actorFor(act.db, account, 'console', act.now);
  return !act.actor && holdsAny(holder, AUTHORIZED) ? 'record' : 'grant';
}

export const link = command({
  summary: 'Makes a new one-time sign-in link for a person.',
  does: 'record',
  ...granting,
  host: true,
  input: z.object({ handle }),
  async run(act, input) {
    const account = await byHandle(act, input.handle);
    if (account.nature !== 'person') {
      throw refuse(
        'accounts.not-a-person',
        `A ${account.nature} does not sign in.`,
        `Run \`onrecord token ${input.handle}\` on the host.`,
      );
    }
    // With such a link the architect could act, and read, as somebody else.
    const inUse =
      account.claimed || (await act.db.session.findFirst({ where: { owner: account.id } }));
    if (inUse && act.actor) {
      throw refuse(
        'accounts.claimed',
        'This account has been claimed or holds session records, so only the host can make a link into it.',
        `Run \`onrecord invite ${input.handle}\` on the host.`,
      );
    }
    return { link: issueLink(act, account, await linkEffect(act, account.id)) };
  },
});

export const token = command({
  summary: 'Makes an API token for an account.',
  does: 'grant',
  allow: [],
  host: true,
  input: z.object({ handle, days: tokenDays, scopes: z.array(scope).min(1).default(EVERY_SCOPE) }),
  async run(act, { handle, ...terms }) {
    const { id, facts, tenures } = await byHandle(act, handle);
    // The name of that area would tell that its holder takes part in sessions.
    const tells =
      tenures.some(({ role }) => role === 'participant') &&
      terms.scopes.some((scope) => scope.startsWith('sessions:'));
    const standing = { id, facts: tells ? factsAbout(id, false) : facts };
    return { token: issueToken(act, standing, { ...terms, label: HOST_LABEL }) };
  },
});
