// Finds or makes the account that a reporter means, and the link with which it is claimed.
import { hash } from 'node:crypto';
import { base32crockford } from '@scure/base';
import { badField } from '@/lib/refusal';
import { createAccount, findAccount } from '../accounts/account';
import { actorFor } from '../accounts/actor';
import { issueLink } from '../accounts/passes';
import { random } from '../ids';
import type { Act } from '../runner/act';
import { settings } from '../settings/settings';
import { privateTo } from './kinds';

/** Each reporter's names are its own: two may well both have a "user-1". */
export const keyFor = (act: Act, name: string) =>
  hash('sha256', JSON.stringify([act.self.id, name]), 'base64url');

/**
 * `due`: unclaimed, with no link that works. `sent`: a link is out, and still works.
 * `closed`: claimed, holding an office, or not this reporter's to hand out.
 */
type Claim = 'due' | 'sent' | 'closed';

export interface Participant {
  /** Null until the account is made. */
  account: string | null;
  /** Whether records can be filed for them. */
  active: boolean;
  claim: Claim;
}

async function takesPart(act: Act, account: string): Promise<boolean> {
  const actor = await actorFor(act.db, account, 'token', act.now);
  return actor?.roles.includes('participant') ?? false;
}

async function claimOn(act: Act, account: string): Promise<Claim> {
  const credential = await act.db.credential.findUnique({ where: { account } });
  if (credential?.claimed !== false || (await findAccount(act, account)).isPublic) return 'closed';
  const where = { account, use: 'link', until: { gt: act.now } };
  return (await act.db.pass.findFirst({ where })) ? 'sent' : 'due';
}

/**
 * One object stands for a participant through a whole run of bulk commands, which cannot yet read
 * each other's entries. So whoever changes it must be past its last refusal.
 */
export function participantFor(
  act: Act,
  { ref = '', account }: { ref?: string; account?: string },
) {
  const key = keyFor(act, ref);
  return act.shared(`participant ${account ?? key}`, async (): Promise<Participant> => {
    if (account) return { account, active: await takesPart(act, account), claim: 'closed' };
    const known = (await act.db.reportedPerson.findUnique({ where: { key } }))?.account;
    if (!known) return { account: null, active: true, claim: 'due' };
    const active = await takesPart(act, known);
    return { account: known, active, claim: active ? await claimOn(act, known) : 'closed' };
  });
}

export const notTakingPart = (path: string) =>
  badField('sessions.participant', path, 'This names no account that takes part now.');

/** Makes an account that says nothing of whose it is. */
export async function enrol(act: Act, participant: Participant, ref: string): Promise<string> {
  const { id: account } = await createAccount(act, {
    handle: `p-${base32crockford.encode(random(10)).slice(0, 10).toLowerCase()}`,
    name: 'Participant',
    nature: 'person',
    roles: ['participant'],
    until: {},
  });
  act.write((db) => db.reportedPerson.create({ data: { key: keyFor(act, ref), account } }));
  participant.account = account;
  return account;
}

/** A new link, in full. It ends any earlier one. */
export async function newLink(act: Act, participant: Participant, id: string): Promise<string> {
  const { url } = await act.shared('settings', () => settings(act));
  participant.claim = 'sent';
  return url + issueLink(act, { id, facts: privateTo(id) });
}
