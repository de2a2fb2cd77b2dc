// What holds now. Every other file of the subject asks here.
import { AUTHORIZED } from '@/lib/access/roles';
import { CALL_HOURS, emergencyName, HOUR, stateOf } from '@/lib/emergencies/rules';
import type { EmergencyKind } from '@/lib/emergencies/rules';
import { notFound, refuse } from '@/lib/refusal';
import { line } from '@/lib/schema';
import { holdersOf } from '../accounts/actor';
import { newId } from '../ids';
import type { Context } from '../runner/context';
import type { Emergency } from '../store/generated/sqlite/client';

export const byAPerson = { allow: AUTHORIZED, inPerson: true } as const;

export const notice = line(300).describe('Public at once, without review.');

export const stateNow = (context: Context, emergency: Emergency) =>
  stateOf(emergency, (time) => context.reached(time));

/** Those that are in force or have yet to be reviewed, oldest first. */
export const unclosed = ({ db }: Context) =>
  db.emergency.findMany({ where: { closed: false }, orderBy: { number: 'asc' } });

export const inForce = async (context: Context) =>
  (await unclosed(context)).filter((one) => stateNow(context, one) === 'in-force');

export const isAlerting = ({ kind, endsAt, answeredAt }: Emergency) =>
  kind === 'lockdown' && endsAt === null && answeredAt === null;

export async function findEmergency({ db }: Context, id: string, kind?: EmergencyKind) {
  const emergency = await db.emergency.findUnique({ where: { id, kind } });
  if (!emergency) throw notFound(kind ?? 'emergency or lockdown');
  return emergency;
}

export async function findInForce(context: Context, id: string, kind: EmergencyKind) {
  const emergency = await findEmergency(context, id, kind);
  if (stateNow(context, emergency) === 'in-force') return emergency;
  throw refuse(
    `${kind}.over`,
    `${emergencyName(emergency)} is over.`,
    'If the danger remains, declare a new one.',
  );
}

export async function refuseSecond(context: Context, kind: EmergencyKind): Promise<void> {
  const holding = (await inForce(context)).find((one) => one.kind === kind);
  if (!holding) return;
  throw refuse(
    `${kind}.in-force`,
    `${emergencyName(holding)} is in force already.`,
    'Add what you know to its incident report.',
  );
}

export const nextEmergency = async ({ db }: Context) => ({
  id: newId(),
  number: (await db.emergency.count()) + 1,
});

/** The calls that count towards a lockdown: recent, unspent, and by those who are members still. */
export async function standingCalls(context: Context) {
  const lasts = CALL_HOURS * HOUR;
  const [members, calls] = await Promise.all([
    holdersOf(context, 'member'),
    context.db.lockdownCall.findMany({
      where: { emergencyId: null, retracted: false, time: { gt: context.now - lasts } },
      orderBy: { entry: 'asc' },
    }),
  ]);
  const isMember = (account: string) => members.some(({ id }) => id === account);
  return {
    members: members.length,
    calls: calls.filter(({ actor, time }) => isMember(actor) && !context.reached(time + lasts)),
  };
}
