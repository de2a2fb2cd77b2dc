// Finds or makes the account that a reporter means, and the link with which it is claimed.
import { hash } from 'node:crypto';
import { base32crockford } from '@scure/base';
import { rolesAt, type Tenure } from '@/lib/access/roles';
import { badField } from '@/lib/refusal';
import { DAY } from '@/lib/time';
import { createAccount, findAccount } from '../accounts/account';
import { issueLink, LINK_DAYS } from '../accounts/passes';
import { random } from '../ids';
import type { Act } from '../runner/act';
import { settings } from '../settings/settings';
import { privateTo } from './kinds';

/** Each reporter's names are its own: two may well both have a "user-1". */
export const keyFor = (act: Act, name: string) =>
  hash('sha256', JSON.stringify([act.self.id, name]), 'base64url');

export interface Participant {
  key: string;
  /** Null until the account is made. */
  account: string | null;
  /** Whether records can be filed for them. */
  active: boolean;
  /** When the reporter's last link ends; null if it is never to have another. */
  linkUntil: number | null;
}

interface Naming {
  ref?: string;
  account?: string;
}

/**
 * One object stands for a participant through a whole run of bulk commands, which cannot yet read
 * each other's entries. So whoever changes it must be past its last refusal.
 */
export async function participantsFor(act: Act, namings: Naming[]): Promise<Participant[]> {
  const { db, now } = act;
  const all = await act.shared('participants', async () => new Map<string, Participant>());
  const unread: Participant[] = [];
  const participants = namings.map(({ ref = '', account = null }) => {
    const key = keyFor(act, ref);
    const participant = all.get(account ?? key) ?? { key, account, active: true, linkUntil: null };
    if (!all.has(account ?? key)) unread.push(participant);
    all.set(account ?? key, participant);
    return participant;
  });
  if (unread.length === 0) return participants;

  const keys = unread.flatMap(({ key, account }) => (account === null ? key : []));
  for (const row of await db.reportedPerson.findMany({ where: { key: { in: keys } } }))
    Object.assign(all.get(row.key) ?? {}, row);
  const accountId = { in: unread.flatMap(({ account }) => account ?? []) };
  const tenures = await db.tenure.findMany({ where: { accountId, role: 'participant' } });
  for (const participant of unread) {
    if (participant.account === null) continue;
    const own = tenures.filter(({ accountId }) => accountId === participant.account);
    participant.active = rolesAt(own as Tenure[], now).length > 0;
  }
  return participants;
}

export const participantFor = async (act: Act, naming: Naming) =>
  (await participantsFor(act, [naming]))[0] as Participant;

export const notTakingPart = (path: string) =>
  badField('sessions.participant', path, 'This names no account that takes part now.');

/** Nobody has signed in to it, and it has never held an office. */
export async function isClaimable(act: Act, account: string): Promise<boolean> {
  const credential = await act.db.credential.findUnique({ where: { account } });
  return credential?.claimed === false && !(await findAccount(act, account)).isPublic;
}

function note(act: Act, participant: Participant, account: string, linkUntil: number | null) {
  const row = { key: participant.key, account, linkUntil };
  Object.assign(participant, row);
  act.write((db) =>
    db.reportedPerson.upsert({ where: { key: row.key }, create: row, update: row }),
  );
}

/** A new link, in full. It ends any earlier one. */
export async function newLink(act: Act, participant: Participant, id: string): Promise<string> {
  const { url } = await act.shared('settings', () => settings(act));
  note(act, participant, id, act.now + LINK_DAYS * DAY);
  return url + issueLink(act, { id, facts: privateTo(id) });
}

/** Their account, which is made if they are new, and a link if they have none that works. */
export async function admit(act: Act, participant: Participant) {
  const { account, linkUntil } = participant;
  if (account === null) {
    // The account says nothing of whose it is.
    const { id } = await createAccount(act, {
      handle: `p-${base32crockford.encode(random(10)).slice(0, 10).toLowerCase()}`,
      ...{ name: 'Participant', nature: 'person', roles: ['participant'], until: {} },
    });
    if (!(await act.barOn('grant')))
      return { owner: id, link: await newLink(act, participant, id) };
    // The record is kept. The link comes with their first one after the lockdown.
    note(act, participant, id, act.now);
    return { owner: id, link: null };
  }
  const unlinked = { owner: account, link: null };
  if (linkUntil === null || act.now < linkUntil || (await act.barOn('grant'))) return unlinked;
  if (!(await isClaimable(act, account))) {
    note(act, participant, account, null);
    return unlinked;
  }
  // The host may have sent them a link of its own.
  const where = { account, use: 'link', until: { gt: act.now } };
  if (await act.db.pass.findFirst({ where })) return unlinked;
  return { owner: account, link: await newLink(act, participant, account) };
}
