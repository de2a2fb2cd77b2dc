import type { Power } from '@/lib/access/powers';
import { refuse, type Refusal } from '@/lib/refusal';
import { DAY } from '@/lib/time';

export const HOUR = 3600;
/** For a declaration, and for each extension. */
export const MOST_HOURS = 7 * 24;
/** Calls that are far apart are not about the same threat. */
export const CALL_HOURS = 24;
export const ALERT_MINUTES = 15;
export const REVIEW_DAYS = 7;

export const EMERGENCY_KINDS = ['emergency', 'lockdown'] as const;
export type EmergencyKind = (typeof EMERGENCY_KINDS)[number];

export type EmergencyState = 'in-force' | 'review-due' | 'review-overdue' | 'reviewed';

export const callsNeeded = (members: number) => Math.max(1, Math.ceil((2 * members) / 3));

export const emergencyName = ({ kind, number }: { kind: string; number: number }) =>
  `${kind === 'lockdown' ? 'Lockdown' : 'Emergency'} ${number}`;

export const reviewDue = (endsAt: number) => endsAt + REVIEW_DAYS * DAY;

export function stateOf(
  { endsAt, closed }: { endsAt: number | null; closed: boolean },
  reached: (time: number) => boolean,
): EmergencyState {
  if (endsAt === null || !reached(endsAt)) return 'in-force';
  if (closed) return 'reviewed';
  return reached(reviewDue(endsAt)) ? 'review-overdue' : 'review-due';
}

const STOPPED: Record<Power, string> = {
  amend: 'nothing may be amended',
  grant: 'no right, token or link may be granted',
  release: 'nothing may be released, and only status, incident reports and petitions are published',
  erase: 'nothing may be erased, so that no evidence is lost',
};

/** What the emergencies in force say to a power: a lockdown stops each, an emergency amending. */
export function barOn(power: Power, inForce: { kind: string; number: number }[]): Refusal | null {
  const lockdown = inForce.find(({ kind }) => kind === 'lockdown');
  const barring = lockdown ?? (power === 'amend' ? inForce[0] : undefined);
  if (!barring) return null;
  const when = lockdown ? 'an authorized person has lifted it' : 'the emergency has ended';
  return refuse(
    `${barring.kind}.${power}`,
    `${emergencyName(barring)} is in force, and while it holds ${STOPPED[power]}.`,
    `Nothing was changed. This will work again as soon as ${when}: /emergencies/${barring.number} shows where that stands.`,
  ).refusal;
}
