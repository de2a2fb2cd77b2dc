import type { Text } from '@/lib/bodies/text';
import { badField } from '@/lib/refusal';
import { DAY } from '@/lib/time';
import { counted } from '@/lib/words';
import { LENT, type LentScope } from './scopes';

export const LONGEST_GRANT_DAYS = 366;
export const LONGEST_CONTINUITY_DAYS = 90;

export type GrantType = 'grant' | 'lease' | 'continuity';
export type GrantState = 'in-force' | 'revoked' | 'used-up' | 'expired';

export interface Limits {
  until: number;
  uses: number | null;
  used: number;
  revokedAt: number | null;
  parent?: Limits | null;
}

/** A lease's uses are also its grant's, so it has no more left than that has. */
export function usesLeft({ uses, used, parent }: Limits): number {
  return Math.min((uses ?? Infinity) - used, parent ? usesLeft(parent) : Infinity);
}

export function stateOf(grant: Limits, reached: (time: number) => boolean): GrantState {
  if (grant.revokedAt !== null) return 'revoked';
  if (usesLeft(grant) <= 0) return 'used-up';
  return reached(grant.until) ? 'expired' : 'in-force';
}

export const STATE_WORDS: Record<GrantState, string> = {
  'in-force': 'in force',
  revoked: 'revoked',
  'used-up': 'used up',
  expired: 'expired',
};

/** All three are numbered in one series. */
export const grantName = ({ type, number }: { type: string; number: number }) =>
  `${type === 'lease' ? 'Lease' : type === 'continuity' ? 'Continuity grant' : 'Grant'} ${number}`;

export const grantPath = (number: number) => `/grants/${number}`;

export const scopeWords = (scopes: LentScope[]) =>
  scopes.map((scope, at) => (at === 0 ? LENT[scope].words : lowered(LENT[scope].words))).join(', ');

const lowered = (words: string) => words.charAt(0).toLowerCase() + words.slice(1);

export function checkExpiry(until: number, now: number): void {
  if (until <= now) throw badField('grants.until', 'until', 'Give a time that is still to come.');
  if (until > now + LONGEST_GRANT_DAYS * DAY)
    throw badField('grants.until', 'until', `A grant lasts at most ${LONGEST_GRANT_DAYS} days.`);
}

interface Terms {
  scopes: LentScope[];
  until: number;
  uses?: number;
}

export function checkLease(lease: Terms, grant: Limits & Pick<Terms, 'scopes'>): void {
  if (lease.scopes.some((scope) => !grant.scopes.includes(scope)))
    throw badField('grants.wider', 'scopes', 'A lease cannot allow what its grant does not.');
  if (lease.until > grant.until)
    throw badField('grants.longer', 'until', 'A lease cannot outlast its grant.');
  const left = usesLeft(grant);
  if ((lease.uses ?? 0) > left)
    throw badField('grants.more', 'uses', `Its grant has only ${counted(left, 'use')} left.`);
}

export interface GrantView {
  number: number;
  type: GrantType;
  state: GrantState;
  holder: { id: string; name: string };
  time: number;
  by: string;
  parent: { number: number; holder: string } | null;
  scopes: LentScope[];
  until: number;
  uses: number | null;
  used: number;
  leasable: boolean;
  stage: number | null;
  purpose: Text;
  revoked: { time: number; by: string; reason: Text } | null;
  /** Somebody else saw that whatever ran under it has stopped. */
  stopped: { time: number; by: string; evidence: Text } | null;
}
